// The scene as the library gives it. docs/pictures.md describes the layout.

type Triple = [number, number, number];

interface Span {
    offset: number;
    count: number;
}

export interface Part {
    name: string;
    own: boolean;
    visibility: "shown" | "hidden" | "spare";
    vertices: Span;
    triangles: Span;
    weights: Span;
    bone: number | null;
}

export interface Material {
    texture: number | null;
    blend: "opaque" | "alpha-test" | "alpha" | "add" | "multiply";
    color: [...Triple, number];
    glow: Triple;
    clamp: [boolean, boolean];
    two_sided: boolean;
    reflection: boolean;
}

export interface Texture {
    name: string;
    state: "loaded" | "missing" | "unknown";
    lack: "absent" | "listed" | "unreadable" | null;
    width: number;
    height: number;
    offset: number;
}

export interface Placed {
    name: string;
    position: Triple;
    rotation: [...Triple, number];
}

export interface Bone extends Placed {
    parent: number | null;
    opacity: number;
}

export interface Box extends Placed {
    extent: Triple;
    bone: number | null;
    oriented: boolean;
}

export interface Scene {
    up: "y" | "z";
    numbering: "part" | "file";
    cut: boolean;
    lost_skeleton: string | null;
    skeleton: string | null;
    animation: { first_frame: number; frame_rate: number; frames: Span | null } | null;
    animations: { path: string }[];
    skin: string | null;
    parts: Part[];
    materials: Material[];
    textures: Texture[];
    bones: Bone[];
    boxes: Box[];
    arrays: ArrayBuffer;
}

/** In 32-bit words. */
export const VERTEX = { size: 10, position: 0, normal: 3, uv: 6, color: 8, number: 9 } as const;
const TRIANGLE = { size: 5, material: 3, number: 4 } as const;

export interface Triangle {
    corners: number[];
    material: number;
    number: number;
}

export function parseScene(bytes: Uint8Array<ArrayBuffer>): Scene {
    const end = 4 + new DataView(bytes.buffer).getUint32(0, true);
    const described = JSON.parse(new TextDecoder().decode(bytes.subarray(4, end))) as Omit<Scene, "arrays">;
    return { ...described, arrays: bytes.buffer.slice(end) };
}

export function vertexFloats(scene: Scene, { vertices }: Part): Float32Array {
    return new Float32Array(scene.arrays, vertices.offset, vertices.count * VERTEX.size);
}

export function vertexWords(scene: Scene, { vertices }: Part): Uint32Array {
    return new Uint32Array(scene.arrays, vertices.offset, vertices.count * VERTEX.size);
}

export function* trianglesOf(scene: Scene, { triangles }: Part): Generator<Triangle> {
    const words = new Uint32Array(scene.arrays, triangles.offset, triangles.count * TRIANGLE.size);
    for (let at = 0; at < words.length; at += TRIANGLE.size) {
        const corners = [...words.subarray(at, at + 3)];
        yield { corners, material: words[at + TRIANGLE.material] ?? 0, number: words[at + TRIANGLE.number] ?? 0 };
    }
}

export function pixelsOf(scene: Scene, texture: Texture): Uint8ClampedArray<ArrayBuffer> {
    return new Uint8ClampedArray(scene.arrays, texture.offset, texture.width * texture.height * 4);
}

/** A model that shows nothing, such as one of collision meshes alone, is drawn with what it hides. */
export function partsShownAtFirst(scene: Scene): Set<Part> {
    const having = (visibility: string) =>
        scene.parts.filter((part) => part.visibility === visibility && part.triangles.count);
    return new Set(["shown", "hidden", "spare"].map(having).find((parts) => parts.length));
}
