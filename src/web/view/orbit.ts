// The camera: how pointer and keys move it, and how it flies to a place.
import { MathUtils, PerspectiveCamera, type Sphere, Spherical, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const FIELD_OF_VIEW = 32;
const FLIGHT_MS = 450;
const KEY_TURN = Math.PI / 18;

/** Around, up and down, and a factor for the distance. */
const KEYS: Record<string, [number, number, number] | undefined> = {
    ArrowLeft: [KEY_TURN, 0, 1],
    ArrowRight: [-KEY_TURN, 0, 1],
    ArrowUp: [0, KEY_TURN, 1],
    ArrowDown: [0, -KEY_TURN, 1],
    "+": [0, 0, 0.8],
    "=": [0, 0, 0.8],
    "-": [0, 0, 1.25],
};

export class Orbit {
    readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
    private readonly controls: OrbitControls;
    private flight = 0;

    constructor(canvas: HTMLCanvasElement, onMove: () => void) {
        this.camera.position.z = 1;
        this.controls = new OrbitControls(this.camera, canvas);
        this.controls.zoomToCursor = true;
        this.controls.addEventListener("change", onMove);
        this.controls.addEventListener("start", () => {
            cancelAnimationFrame(this.flight);
        });
        canvas.addEventListener("keydown", (event) => {
            const step = KEYS[event.key];
            if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
            event.preventDefault();
            cancelAnimationFrame(this.flight);
            const { radius, phi, theta } = this.bearing;
            this.place(this.controls.target, new Spherical(radius * step[2], phi + step[1], theta + step[0]));
        });
    }

    /** `direction` leads from the sphere to the camera; without one the camera keeps its own. */
    frame(sphere: Sphere, direction: Vector3 | null, isAnimated: boolean): void {
        const from = { target: this.controls.target.clone(), bearing: this.bearing };
        const to = direction ? new Spherical().setFromVector3(direction) : this.bearing;
        const narrowest = Math.atan(Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) * Math.min(this.camera.aspect, 1));
        to.radius = sphere.radius / Math.sin(narrowest);
        const turn = MathUtils.euclideanModulo(to.theta - from.bearing.theta + Math.PI, 2 * Math.PI) - Math.PI;
        const start = performance.now();
        const flies = isAnimated && !matchMedia("(prefers-reduced-motion: reduce)").matches;
        const step = () => {
            const share = flies ? MathUtils.smoothstep(performance.now() - start, 0, FLIGHT_MS) : 1;
            const between = (key: "radius" | "phi") => MathUtils.lerp(from.bearing[key], to[key], share);
            const bearing = new Spherical(between("radius"), between("phi"), from.bearing.theta + turn * share);
            this.place(from.target.clone().lerp(sphere.center, share), bearing);
            if (share < 1) this.flight = requestAnimationFrame(step);
        };
        cancelAnimationFrame(this.flight);
        step();
    }

    copy(other: Orbit): void {
        this.controls.target.copy(other.controls.target);
        this.camera.position.copy(other.camera.position);
        this.camera.quaternion.copy(other.camera.quaternion);
    }

    /** Depth is spent only where a model of this radius can be. */
    fitLens(aspect: number, radius: number): void {
        const distance = this.bearing.radius;
        Object.assign(this.camera, { aspect, near: distance / 50, far: distance + radius * 20 });
        this.camera.updateProjectionMatrix();
    }

    private get bearing(): Spherical {
        return new Spherical().setFromVector3(this.camera.position.clone().sub(this.controls.target));
    }

    private place(target: Vector3, bearing: Spherical): void {
        this.controls.target.copy(target);
        this.camera.position.copy(new Vector3().setFromSpherical(bearing.makeSafe()).add(target));
        this.controls.update();
    }
}
