// One 3D view of one scene. It draws only when something has changed.
import * as THREE from "three";

import { Labels } from "./labels";
import { boneMarks, boxMark, jointOf, marksOf } from "./marks";
import { isLight, meshesOf, type PartMesh, release } from "./meshes";
import { Orbit } from "./orbit";
import { poserOf } from "./posing";
import { type Part, partsShownAtFirst, type Scene } from "./scene";
import { Selection } from "./selection";

export interface Layers {
    bones: boolean;
    boxes: boolean;
    wireframe: boolean;
}

const BACKDROP = 0x2b313c;
/** A close look still shows this share of the model, so that one can tell where it is. */
const CLOSEST_SHARE = 0.6;
/** From the front right. A W3D model faces along X, and an MS3D model along Z. */
const HOME = { z: new THREE.Vector3(0.61, 0.48, 0.63), y: new THREE.Vector3(-0.63, 0.48, 0.61) };

// The games light and blend the stored colours as they are.
THREE.ColorManagement.enabled = false;

export class Viewer {
    /** Another view whose camera moves with this one's. */
    twin: Viewer | null = null;
    private readonly renderer = new THREE.WebGLRenderer({ antialias: true });
    private readonly world = new THREE.Scene();
    private readonly root = new THREE.Group();
    private readonly groups = {
        model: new THREE.Group(),
        bones: new THREE.Group(),
        boxes: new THREE.Group(),
        marks: new THREE.Group(),
    };
    private readonly grid = new THREE.GridHelper(1, 12, 0x4a5362, 0x39414e);
    private readonly labels = new Labels();
    private readonly orbit: Orbit;
    private scene: Scene | null = null;
    private meshes = new Map<Part, PartMesh>();
    private selection = new Selection();
    private select = () => this.selection;
    private switchedOff = new Set<Part>();
    private poser: ((frame: number) => void) | null = null;
    /** Released after the next frame, whose shaders would else be compiled again. */
    private readonly retired = new THREE.Group();
    private bounds = new THREE.Sphere();
    private isDue = false;

    /** Null if the browser has no WebGL. */
    static within(holder: HTMLElement, layers: Layers): Viewer | null {
        try {
            return new Viewer(holder, layers);
        } catch {
            return null;
        }
    }

    private constructor(
        private readonly holder: HTMLElement,
        private readonly layers: Layers,
    ) {
        const canvas = this.renderer.domElement;
        Object.assign(canvas, {
            tabIndex: 0,
            role: "application",
            ariaLabel: "The model. Arrow keys turn it; plus and minus zoom; Home shows all.",
        });
        canvas.addEventListener("keydown", (event) => {
            if (event.key !== "Home") return;
            event.preventDefault();
            this.goHome(true);
        });
        canvas.addEventListener("webglcontextrestored", () => this.redraw());
        holder.prepend(canvas, this.labels.element);
        this.renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
        this.orbit = new Orbit(canvas, () => {
            this.redraw();
            this.twin?.follow(this);
        });
        const lamp = new THREE.DirectionalLight(0xffffff, 0.6 * Math.PI);
        lamp.position.set(-0.4, 0.7, 1);
        this.orbit.camera.add(lamp, lamp.target);
        this.root.add(...Object.values(this.groups));
        this.world.background = new THREE.Color(BACKDROP);
        this.world.add(this.root, this.grid, this.orbit.camera, new THREE.AmbientLight(0xffffff, 0.55 * Math.PI));
        new ResizeObserver(() => this.redraw()).observe(holder);
    }

    show(scene: Scene | null): void {
        Object.values(this.groups).forEach((group) => this.refill(group, []));
        this.scene = scene;
        this.poser = null;
        this.meshes = scene ? meshesOf(scene) : new Map<Part, PartMesh>();
        if (scene) this.build(scene);
        this.grid.visible = Boolean(scene);
        this.mark(() => new Selection());
    }

    close(): void {
        this.show(null);
        this.renderer.dispose();
        this.renderer.forceContextLoss();
    }

    setVisible(part: Part, isVisible: boolean): void {
        if (isVisible) this.switchedOff.delete(part);
        else this.switchedOff.add(part);
        this.refresh();
    }

    /** It is asked again for each frame of an animation. */
    mark(select: () => Selection): void {
        this.select = select;
        this.selection = select();
        const geometries = [...this.selection.parts].flatMap((part) => this.meshes.get(part)?.geometry ?? []);
        this.refill(this.groups.marks, this.scene ? marksOf(this.scene, this.selection, geometries) : []);
        this.refresh();
    }

    pose(frame: number): void {
        if (!this.scene) return;
        (this.poser ??= poserOf(this.scene))(frame);
        for (const mesh of this.meshes.values()) {
            mesh.geometry.getAttribute("position").needsUpdate = true;
            mesh.geometry.boundingBox = mesh.geometry.boundingSphere = null;
        }
        this.drawRig(this.scene);
        this.mark(this.select);
    }

    /** A JPEG of the marks, as an address. */
    photograph(): string {
        this.goHome(false);
        this.turnToMarks(false);
        this.draw();
        return this.renderer.domElement.toDataURL("image/jpeg", 0.85);
    }

    /** Faces the marked triangles if they agree on a side. */
    turnToMarks(isAnimated = true): void {
        const { corners, points, bones, boxes, parts } = this.selection;
        const box = new THREE.Box3().setFromPoints([...corners, ...points, ...[...bones].map(jointOf)]);
        for (const one of boxes) box.expandByObject(boxMark(one, true));
        for (const part of parts) box.union(this.boxOf(part));
        const sphere = box.applyMatrix4(this.root.matrixWorld).getBoundingSphere(new THREE.Sphere());
        if (box.isEmpty() || !Number.isFinite(sphere.radius)) {
            this.goHome(isAnimated);
            return;
        }
        sphere.radius = Math.max(sphere.radius * 1.25, this.bounds.radius * CLOSEST_SHARE);
        const facing = new THREE.Vector3();
        for (let i = 0; i < corners.length; i += 3) {
            facing.add(
                new THREE.Triangle().setFromPointsAndIndices(corners, i, i + 1, i + 2).getNormal(new THREE.Vector3()),
            );
        }
        const agree = facing.length() > corners.length / 3 / 4;
        const aslant = HOME.z.clone().multiplyScalar(0.5);
        this.orbit.frame(
            sphere,
            agree ? facing.transformDirection(this.root.matrixWorld).add(aslant) : null,
            isAnimated,
        );
    }

    goHome(isAnimated: boolean): void {
        this.fitLens();
        this.orbit.frame(this.bounds, HOME[this.scene?.up ?? "z"], isAnimated);
    }

    follow(leader: Viewer): void {
        this.orbit.copy(leader.orbit);
        this.redraw();
    }

    /** Takes up a change of the layers. */
    refresh(): void {
        const hasSurface = this.scene?.parts.some((part) => part.triangles.count) ?? false;
        this.groups.bones.visible = this.layers.bones || !hasSurface || this.selection.lackedBones.size > 0;
        this.groups.boxes.visible = this.layers.boxes || !hasSurface;
        // Parts share their materials, so one that fades is shown until it is half gone.
        for (const [part, mesh] of this.meshes)
            mesh.visible = !this.switchedOff.has(part) && (this.scene?.bones[part.bone ?? -1]?.opacity ?? 1) >= 0.5;
        const [anyMesh] = this.meshes.values(); // they share one list of materials
        for (const material of anyMesh?.material ?? []) Object.assign(material, { wireframe: this.layers.wireframe });
        const named = new Set([
            ...this.selection.bones,
            ...(this.groups.bones.visible ? (this.scene?.bones ?? []) : []),
        ]);
        this.labels.set(
            [...named].map((bone) => ({
                text: bone.name,
                position: this.root.localToWorld(jointOf(bone)),
                isMarked: this.selection.bones.has(bone),
            })),
        );
        this.redraw();
    }

    private boxOf(part: Part): THREE.Box3 {
        const geometry = this.meshes.get(part)?.geometry;
        geometry?.computeBoundingBox();
        return geometry?.boundingBox ?? new THREE.Box3();
    }

    private refill(group: THREE.Group, objects: THREE.Object3D[]): void {
        for (const child of [...group.children]) this.retired.add(child);
        for (const object of objects) group.add(object);
    }

    private drawRig(scene: Scene): void {
        this.refill(this.groups.bones, boneMarks(scene, scene.bones, false));
        this.refill(
            this.groups.boxes,
            scene.boxes.map((box) => boxMark(box, false)),
        );
    }

    private build(scene: Scene): void {
        this.root.rotation.x = scene.up === "z" ? -Math.PI / 2 : 0;
        this.root.updateMatrixWorld();
        const shown = partsShownAtFirst(scene);
        const [solid, lights] = [new THREE.Box3(), new THREE.Box3()];
        this.switchedOff = new Set(scene.parts.filter((part) => !shown.has(part)));
        for (const [part, mesh] of this.meshes) {
            this.groups.model.add(mesh);
            if (shown.has(part)) (isLight(part, mesh) ? lights : solid).union(this.boxOf(part));
        }
        this.drawRig(scene);
        const frame = new THREE.Box3().setFromPoints(scene.bones.map(jointOf));
        for (const box of scene.boxes) frame.expandByObject(boxMark(box, false));
        const box = [solid, lights, frame].find((one) => !one.isEmpty()) ?? frame.expandByPoint(new THREE.Vector3());
        box.applyMatrix4(this.root.matrixWorld).getBoundingSphere(this.bounds);
        this.bounds.radius ||= 1;
        this.grid.position.copy(this.bounds.center).setY(box.min.y - this.bounds.radius / 500);
        this.grid.scale.setScalar(this.bounds.radius * 3);
    }

    private fitLens(): void {
        this.orbit.fitLens(this.holder.clientWidth / this.holder.clientHeight || 1, this.bounds.radius);
    }

    private redraw(): void {
        if (this.isDue) return;
        this.isDue = true;
        requestAnimationFrame(() => {
            this.isDue = false;
            this.draw();
        });
    }

    private draw(): void {
        const { clientWidth: width, clientHeight: height } = this.holder;
        if (width && height) {
            const size = this.renderer.getSize(new THREE.Vector2());
            if (size.x !== width || size.y !== height)
                this.renderer.setDrawingBufferSize(width, height, devicePixelRatio);
            this.fitLens();
            this.renderer.render(this.world, this.orbit.camera);
            this.labels.follow(this.orbit.camera, width, height);
        }
        release(this.retired);
    }
}
