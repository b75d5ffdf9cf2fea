// Moves a scene to a frame of its animation, in place, as docs/pictures.md describes. Marks then follow by themselves.
import { Matrix4, Quaternion, Vector3 } from "three";

import { type Part, type Placed, type Scene, VERTEX, vertexFloats } from "./scene";

/** In 32-bit words. */
const WEIGHTS = { size: 8, slots: 4 } as const;
const FRAME = { size: 8, rotation: 3, opacity: 7 } as const;

const matrixOf = ({ position, rotation }: Placed): Matrix4 =>
    new Matrix4().compose(new Vector3(...position), new Quaternion(...rotation), new Vector3(1, 1, 1));

function skin(scene: Scene, part: Part, rest: Float32Array, moves: readonly Matrix4[]): void {
    const floats = vertexFloats(scene, part);
    const bones = new Uint32Array(scene.arrays, part.weights.offset, part.weights.count * WEIGHTS.size);
    const shares = new Float32Array(scene.arrays, part.weights.offset, bones.length);
    const [position, normal, moved] = [new Vector3(), new Vector3(), new Vector3()];
    for (let vertex = 0; vertex < part.weights.count; vertex++) {
        const [at, slots] = [vertex * VERTEX.size, vertex * WEIGHTS.size];
        if (!shares[slots + WEIGHTS.slots]) continue;
        position.setScalar(0);
        normal.setScalar(0);
        for (let slot = slots; slot < slots + WEIGHTS.slots; slot++) {
            const [move, share] = [moves[bones[slot] ?? 0], shares[slot + WEIGHTS.slots]];
            if (!move || !share) break;
            position.addScaledVector(moved.fromArray(rest, at + VERTEX.position).applyMatrix4(move), share);
            normal.addScaledVector(moved.fromArray(rest, at + VERTEX.normal).transformDirection(move), share);
        }
        position.toArray(floats, at + VERTEX.position);
        normal.toArray(floats, at + VERTEX.normal);
    }
}

/** Takes the scene at rest, and gives the function that poses it. */
export function poserOf(scene: Scene): (frame: number) => void {
    const unposes = scene.bones.map((bone) => matrixOf(bone).invert());
    const boxes = scene.boxes.map((box) => [box, matrixOf(box)] as const);
    const parts = scene.parts.map((part) => [part, vertexFloats(scene, part).slice()] as const);
    const size = scene.bones.length * FRAME.size;
    return (frame) => {
        const states = new Float32Array(scene.arrays, (scene.animation?.frames?.offset ?? 0) + frame * size * 4, size);
        const moves = scene.bones.map((bone, i) => {
            const at = i * FRAME.size;
            bone.position = new Vector3().fromArray(states, at).toArray();
            bone.rotation = new Quaternion().fromArray(states, at + FRAME.rotation).toArray();
            bone.opacity = states[at + FRAME.opacity] ?? 1;
            return matrixOf(bone).multiply(unposes[i] ?? new Matrix4());
        });
        for (const [part, rest] of parts) skin(scene, part, rest, moves);
        for (const [box, rest] of boxes) {
            const pose = rest.clone().premultiply(moves[box.bone ?? -1] ?? new Matrix4());
            box.position = new Vector3().setFromMatrixPosition(pose).toArray();
            if (box.oriented) box.rotation = new Quaternion().setFromRotationMatrix(pose).toArray();
        }
    };
}
