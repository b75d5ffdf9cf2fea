// What is drawn over a model: bones, boxes, and the marks of docs/pictures.md. None relies on hue alone.
import * as THREE from "three";

import type { Bone, Box, Scene } from "./scene";
import type { Selection } from "./selection";

const YELLOW = 0xffd60a;
const CHALK = 0xe8eef8;
const SKY = 0x6fd3ff;
const MOST_RINGS = 24; // more would only hide each other

const PLACE = "gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);";
const ON_TOP = { transparent: true, depthTest: false, depthWrite: false };

function onTop<Kind extends THREE.Object3D>(object: Kind, renderOrder: number): Kind {
    object.renderOrder = renderOrder;
    object.frustumCulled = false;
    return object;
}

/** Drawn twice, so that it is fainter where another part is in front. */
function surface(geometry: THREE.BufferGeometry, color: string, strength: number): THREE.Object3D[] {
    return [false, true].map((depthTest) => {
        const material = new THREE.ShaderMaterial({
            ...ON_TOP,
            depthTest,
            side: THREE.DoubleSide,
            forceSinglePass: true,
            polygonOffset: true,
            polygonOffsetFactor: -1,
            polygonOffsetUnits: -2,
            vertexShader: `void main() { ${PLACE} }`,
            fragmentShader: `void main() { gl_FragColor = vec4(${color}, ${(strength * (depthTest ? 1 : 0.55)).toFixed(2)}); }`,
        });
        return onTop(new THREE.Mesh(geometry, material), 1);
    });
}

function stripes(): string {
    const period = (14 * devicePixelRatio).toFixed(1);
    return `fract((gl_FragCoord.x - gl_FragCoord.y) / ${period}) < 0.66 ? vec3(1.0, 0.84, 0.04) : vec3(0.06)`;
}

function lines(geometry: THREE.BufferGeometry, color: number, opacity = 1): THREE.Object3D {
    return onTop(new THREE.LineSegments(geometry, new THREE.LineBasicMaterial({ ...ON_TOP, color, opacity })), 2);
}

const through = (points: THREE.Vector3[]) => new THREE.BufferGeometry().setFromPoints(points);

/** Discs with a dark edge, or rings if they have a `hole`, as a share of the radius. */
function dots(points: THREE.Vector3[], color: number, pixels: number, hole = -1): THREE.Object3D {
    const material = new THREE.ShaderMaterial({
        ...ON_TOP,
        uniforms: {
            color: { value: new THREE.Color(color) },
            size: { value: pixels * devicePixelRatio },
            hole: { value: hole },
            edge: { value: 3 / pixels },
        },
        vertexShader: `uniform float size; void main() { ${PLACE} gl_PointSize = size; }`,
        fragmentShader: `uniform vec3 color; uniform float hole, edge;
            void main() {
                float radius = length(gl_PointCoord * 2.0 - 1.0);
                float inside = min(1.0 - radius, radius - hole);
                gl_FragColor = vec4(color * smoothstep(edge * 0.6, edge, inside), smoothstep(0.0, edge * 0.4, inside));
            }`,
    });
    return onTop(new THREE.Points(through(points), material), 3);
}

export const jointOf = (bone: Bone): THREE.Vector3 => new THREE.Vector3(...bone.position);

export function boneMarks(scene: Scene, bones: Iterable<Bone>, isMarked: boolean): THREE.Object3D[] {
    const ways = [...bones].flatMap((bone) => [bone, scene.bones[bone.parent ?? -1] ?? bone]).map(jointOf);
    const joints = [...bones].map(jointOf);
    return isMarked
        ? [lines(through(ways), YELLOW), dots(joints, YELLOW, 26, 0.45)]
        : [lines(through(ways), CHALK, 0.55), dots(joints, CHALK, 9)];
}

export function boxMark(box: Box, isMarked: boolean): THREE.Object3D {
    const solid = new THREE.BoxGeometry(2, 2, 2);
    const edges = new THREE.EdgesGeometry(solid)
        .scale(...box.extent)
        .applyQuaternion(new THREE.Quaternion(...box.rotation))
        .translate(...box.position);
    return lines(edges, isMarked ? YELLOW : SKY);
}

/** `geometries` are those of the selection's whole parts. */
export function marksOf(scene: Scene, selection: Selection, geometries: THREE.BufferGeometry[]): THREE.Object3D[] {
    const { corners, points } = selection;
    const triangles = Array.from({ length: corners.length / 3 }, (_, i) =>
        new THREE.Triangle().setFromPointsAndIndices(corners, 3 * i, 3 * i + 1, 3 * i + 2),
    );
    const isSliver = (triangle: THREE.Triangle) => triangle.getArea() <= triangle.a.distanceToSquared(triangle.b) / 100;
    const ringed = [
        ...points,
        ...triangles.filter(isSliver).map((triangle) => triangle.getMidpoint(new THREE.Vector3())),
    ];
    return [
        ...geometries.flatMap((geometry) => surface(geometry.clone(), "vec3(1.0, 0.5, 0.09)", 0.35)),
        ...geometries.map((geometry) => lines(new THREE.EdgesGeometry(geometry, 30), CHALK, 0.6)),
        ...surface(through(corners), stripes(), 0.65),
        lines(through(triangles.flatMap(({ a, b, c }) => [a, b, b, c, c, a])), YELLOW),
        dots(points, YELLOW, 10),
        dots(ringed.length <= MOST_RINGS ? ringed : [], YELLOW, 36, 0.68),
        ...boneMarks(scene, selection.bones, true),
        ...[...selection.boxes].map((box) => boxMark(box, true)),
    ];
}
