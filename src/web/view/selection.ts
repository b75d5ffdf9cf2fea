// Finds in a scene what findings are about.
import { Vector3 } from "three";

import { counted } from "../dom";
import type { Finding } from "../report";
import { type Bone, type Box, type Part, type Scene, trianglesOf, VERTEX, vertexFloats, vertexWords } from "./scene";

export class Selection {
    /** Three for each triangle. */
    readonly corners: Vector3[] = [];
    readonly points: Vector3[] = [];
    readonly parts = new Set<Part>();
    readonly bones = new Set<Bone>();
    readonly boxes = new Set<Box>();
    /** Names that game data asks for in vain. */
    readonly lackedBones = new Set<string>();
    /** The report lists only so many elements of a finding. */
    isCut = false;

    get words(): string {
        const pieces = [
            this.corners.length && counted(this.corners.length / 3, "triangle"),
            this.points.length && counted(this.points.length, "vertex", "vertices"),
            ...[
                named("mesh", "meshes", this.parts),
                named("bone", "bones", this.bones),
                named("box", "boxes", this.boxes),
            ],
        ];
        return pieces.filter(Boolean).join(", ") + (this.isCut ? " (only the first of many)" : "");
    }
}

function named(one: string, many: string, things: ReadonlySet<{ name: string }>): string {
    const [first] = things;
    if (!first) return "";
    return things.size === 1 ? `${one} ${first.name}` : `${String(things.size)} ${many}`;
}

const isSame = (a: string, b: string | undefined): boolean => a.toLowerCase() === b?.toLowerCase();

export function positionIn(floats: Float32Array, vertex: number): Vector3 {
    return new Vector3().fromArray(floats, vertex * VERTEX.size + VERTEX.position);
}

/** Returns whether the part has any of them. */
function selectElements(scene: Scene, part: Part, { elements }: Finding, into: Selection): boolean {
    const before = into.corners.length + into.points.length;
    const floats = vertexFloats(scene, part);
    const triangles = new Set(elements.triangles);
    for (const { corners, number } of triangles.size ? trianglesOf(scene, part) : []) {
        if (triangles.delete(number)) into.corners.push(...corners.map((corner) => positionIn(floats, corner)));
    }
    const vertices = new Set(elements.vertices);
    const words = vertexWords(scene, part);
    for (let i = 0; vertices.size && i < part.vertices.count; i++) {
        if (vertices.delete(words[i * VERTEX.size + VERTEX.number] ?? -1)) into.points.push(positionIn(floats, i));
    }
    return into.corners.length + into.points.length > before;
}

function usersOf(scene: Scene, texture: string): Part[] {
    const uses = scene.materials.map((material) => isSame(texture, scene.textures[material.texture ?? -1]?.name));
    return scene.parts.filter((part) => [...trianglesOf(scene, part)].some(({ material }) => uses[material]));
}

/** A whole mesh is marked only if nothing finer is. */
function select(scene: Scene, finding: Finding, into: Selection): void {
    const { elements, subject } = finding;
    const own = scene.parts.filter((part) => part.own);
    // Game data names parts and bones alike.
    const asked = subject?.kind === "model" ? (elements.names ?? []) : [];
    const among = <Thing extends { name: string }>(things: Thing[], names: (string | undefined)[]) =>
        things.filter((thing) => names.some((name) => isSame(thing.name, name)));
    const parts = subject?.kind === "texture" ? usersOf(scene, subject.name) : among(own, [elements.mesh, ...asked]);
    const hits = (scene.numbering === "file" ? own : parts).filter((part) =>
        selectElements(scene, part, finding, into),
    );
    const boneNames = elements.bones ?? (subject?.kind === "bone" ? [subject.name] : parts.length ? [] : asked);
    const bones = among(scene.bones, boneNames);
    for (const bone of bones) into.bones.add(bone);
    if (finding.rule.endsWith("bone-missing") && !bones.length) for (const name of asked) into.lackedBones.add(name);
    for (const part of hits.length || bones.length ? [] : parts) into.parts.add(part);
    for (const box of subject?.kind.endsWith("box") ? among(scene.boxes, [subject.name]) : []) into.boxes.add(box);
    into.isCut ||= hits.length > 0 && Boolean(elements.triangle_count ?? elements.vertex_count);
}

export function selectionOf(scene: Scene, findings: readonly Finding[]): Selection {
    const selection = new Selection();
    for (const finding of findings) select(scene, finding, selection);
    return selection;
}
