// The controls of an animation: which one, play and pause, and the frame.
import { byId, fill, find, make } from "../dom";
import { stemOf } from "../paths";
import type { Scene } from "../view/scene";

export class Player {
    private readonly list = find("animation", HTMLSelectElement);
    private readonly slider = find("frame", HTMLInputElement);
    private animation: Scene["animation"] = null;
    private playing = 0;

    /** Frames count from 0 here, whatever the file calls them. */
    constructor(
        onChoose: (path: string) => void,
        private readonly onFrame: (frame: number) => void,
    ) {
        this.list.onchange = () => onChoose(this.list.value);
        byId("play").onclick = () => this.play(!this.playing);
        this.slider.oninput = () => {
            this.play(false);
            this.goTo(this.slider.valueAsNumber);
        };
    }

    /** The animation that was in view before goes on where it was. A new one starts by itself, unless motion is unwelcome. */
    set(scene: Scene | null, path: string, isSame: boolean): void {
        const fitting = scene?.animations ?? [];
        this.animation = scene?.animation ?? null;
        byId("player").hidden = !fitting.length && !this.animation;
        const paths = new Set(["", ...fitting.map((one) => one.path), path]);
        this.list.replaceChildren();
        for (const value of paths)
            this.list.append(make("option", { value, title: value }, stemOf(value) || "At rest"));
        this.list.value = path;
        const count = this.animation?.frames?.count ?? 0;
        this.slider.disabled = find("play", HTMLButtonElement).disabled = !count;
        this.slider.max = String(Math.max(count - 1, 0));
        this.goTo(isSame ? this.slider.valueAsNumber : 0);
        const starts = isSame ? this.playing > 0 : !matchMedia("(prefers-reduced-motion: reduce)").matches;
        this.play(count > 1 && starts);
    }

    private goTo(frame: number): void {
        this.slider.valueAsNumber = frame;
        const { first_frame: first = 0, frames } = this.animation ?? {};
        fill(byId("frame-number"), frames && `${String(first + frame)} / ${String(first + frames.count - 1)}`);
        if (frames) this.onFrame(frame);
    }

    private play(plays: boolean): void {
        cancelAnimationFrame(this.playing);
        this.playing = 0;
        fill(byId("play"), plays ? "Pause" : "Play");
        const { frame_rate: rate = 0, frames } = this.animation ?? {};
        if (!plays || !frames) return;
        const start = performance.now() - (this.slider.valueAsNumber * 1000) / rate;
        const step = () => {
            const frame = Math.floor(((performance.now() - start) * rate) / 1000) % frames.count;
            if (frame !== this.slider.valueAsNumber) this.goTo(frame);
            this.playing = requestAnimationFrame(step);
        };
        step();
    }
}
