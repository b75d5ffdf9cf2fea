// The names of bones, as text that follows them over the canvas.
import { type Camera, Vector3 } from "three";

import { make } from "../dom";

export interface Label {
    text: string;
    /** In the world's space. */
    position: Vector3;
    isMarked: boolean;
}

const MOST_LABELS = 200;
const LETTER_WIDTH = 7;
const LINE_HEIGHT = 16;

export class Labels {
    readonly element = make("div", { className: "labels", ariaHidden: "true" });
    private items: (Label & { span: HTMLElement })[] = [];

    /** Earlier ones win where two would overlap. */
    set(labels: readonly Label[]): void {
        this.items = labels.slice(0, MOST_LABELS).map((label) => ({
            ...label,
            span: make("span", { className: label.isMarked ? "marked" : "" }, label.text),
        }));
        this.element.replaceChildren(...this.items.map(({ span }) => span));
    }

    follow(camera: Camera, width: number, height: number): void {
        const taken: { left: number; right: number; top: number }[] = [];
        for (const { text, position, span } of this.items) {
            const { x, y, z } = new Vector3().copy(position).project(camera);
            const left = ((x + 1) / 2) * width;
            const place = { left, right: left + (text.length + 1) * LETTER_WIDTH, top: ((1 - y) / 2) * height };
            span.hidden =
                Math.abs(z) > 1 ||
                taken.some(
                    (other) =>
                        Math.abs(other.top - place.top) < LINE_HEIGHT && other.left < place.right && left < other.right,
                );
            if (span.hidden) continue;
            taken.push(place);
            span.style.translate = `${left.toFixed()}px ${place.top.toFixed()}px`;
        }
    }
}
