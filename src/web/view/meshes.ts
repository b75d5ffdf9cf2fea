// Turns a scene's parts into meshes, with the game's ways of blending.
import * as THREE from "three";

import { type Material, type Part, pixelsOf, type Scene, trianglesOf, VERTEX, vertexFloats } from "./scene";

const ALPHA_TEST = 96 / 255;

const BLENDS: Record<Material["blend"], THREE.MaterialParameters> = {
    opaque: {},
    "alpha-test": { alphaTest: ALPHA_TEST },
    alpha: { transparent: true, alphaTest: 1 / 255 },
    add: {
        transparent: true,
        depthWrite: false,
        blending: THREE.CustomBlending,
        blendSrc: THREE.OneFactor,
        blendDst: THREE.OneFactor,
    },
    multiply: {
        transparent: true,
        depthWrite: false,
        blending: THREE.CustomBlending,
        blendSrc: THREE.ZeroFactor,
        blendDst: THREE.SrcColorFactor,
    },
};

const colorOf = ([red = 0, green = 0, blue = 0]: number[]) => new THREE.Color(red, green, blue).multiplyScalar(1 / 255);

function texturesOf(scene: Scene): THREE.DataTexture[] {
    return scene.textures.map((texture) =>
        Object.assign(new THREE.DataTexture(pixelsOf(scene, texture), texture.width, texture.height), {
            magFilter: THREE.LinearFilter,
            minFilter: THREE.LinearMipmapLinearFilter,
            generateMipmaps: true,
            anisotropy: 4,
        }),
    );
}

function materialOf(material: Material, textures: THREE.DataTexture[]): THREE.Material {
    const map = textures[material.texture ?? -1]?.clone() ?? null;
    if (map) {
        const wrapping = (clamps: boolean) => (clamps ? THREE.ClampToEdgeWrapping : THREE.RepeatWrapping);
        map.wrapS = wrapping(material.clamp[0]);
        map.wrapT = wrapping(material.clamp[1]);
        map.needsUpdate = true;
    }
    const blend = BLENDS[material.blend];
    const opacity = material.color[3] / 255;
    const strength = material.blend === "add" ? opacity : 1;
    const color = colorOf(material.color).multiplyScalar(strength);
    const emissive = colorOf(material.glow).multiplyScalar(strength);
    const side = material.two_sided || !blend.transparent ? THREE.DoubleSide : THREE.FrontSide;
    const shared = { ...blend, color, side, vertexColors: true, opacity: material.blend === "alpha" ? opacity : 1 };
    if (material.reflection && map) return new THREE.MeshMatcapMaterial({ ...shared, matcap: map });
    // The game clamps light and glow together, so a surface that glows fully is simply its texture.
    const headroom = 1 - Math.max(...material.glow) / 255;
    return new THREE.MeshLambertMaterial({
        ...shared,
        color: color.multiplyScalar(headroom),
        map,
        emissive,
        emissiveMap: map,
    });
}

function geometryOf(scene: Scene, part: Part): THREE.BufferGeometry {
    const floats = vertexFloats(scene, part);
    const asFloats = new THREE.InterleavedBuffer(floats, VERTEX.size);
    const bytes = new Uint8Array(floats.buffer, floats.byteOffset, floats.byteLength);
    const asBytes = new THREE.InterleavedBuffer(bytes, VERTEX.size * 4);
    const geometry = new THREE.BufferGeometry()
        .setAttribute("position", new THREE.InterleavedBufferAttribute(asFloats, 3, VERTEX.position))
        .setAttribute("normal", new THREE.InterleavedBufferAttribute(asFloats, 3, VERTEX.normal))
        .setAttribute("uv", new THREE.InterleavedBufferAttribute(asFloats, 2, VERTEX.uv))
        .setAttribute("color", new THREE.InterleavedBufferAttribute(asBytes, 4, VERTEX.color * 4, true));

    const byMaterial = new Map<number, number[]>();
    for (const { corners, material } of trianglesOf(scene, part)) {
        const known = byMaterial.get(material);
        if (known) known.push(...corners);
        else byMaterial.set(material, corners);
    }
    let start = 0;
    for (const [material, corners] of byMaterial) {
        geometry.addGroup(start, corners.length, material);
        start += corners.length;
    }
    return geometry.setIndex([...byMaterial.values()].flat());
}

export type PartMesh = THREE.Mesh<THREE.BufferGeometry, THREE.Material[]>;

export function meshesOf(scene: Scene): Map<Part, PartMesh> {
    const textures = texturesOf(scene);
    const materials = scene.materials.map((material) => materialOf(material, textures));
    return new Map(scene.parts.map((part) => [part, new THREE.Mesh(geometryOf(scene, part), materials)]));
}

/** Headlights and muzzle flashes reach far beyond a model, and should not decide how it is framed. */
export function isLight(part: Part, { geometry, material }: PartMesh): boolean {
    const adds = geometry.groups.every((group) => material[group.materialIndex ?? 0]?.depthWrite === false);
    return adds || /^(headlight|muzzlefx)/i.test(part.name);
}

/** Gives back what the graphics card holds of these objects, and takes them out of their group. */
export function release(group: THREE.Group): void {
    const materials = new Set<THREE.Material>();
    group.traverse((object) => {
        const { geometry, material } = object as Partial<THREE.Mesh>;
        geometry?.dispose();
        for (const one of [material ?? []].flat()) materials.add(one);
    });
    for (const material of materials) {
        for (const value of Object.values(material)) if (value instanceof THREE.Texture) value.dispose();
        material.dispose();
    }
    group.clear();
}
