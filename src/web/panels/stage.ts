// The stage: one model, or two versions of it side by side, with what is marked on it.
import { byId, fill, find, makeCurrent } from "../dom";
import { nameOf } from "../paths";
import type { Project } from "../project";
import type { Contents } from "../protocol";
import type { Finding } from "../report";
import { readScene } from "../tasks";
import type { Scene } from "../view/scene";
import { type Selection, selectionOf } from "../view/selection";
import { type Layers, Viewer } from "../view/viewer";
import { messageOf } from "./activity";
import { inspect } from "./inspector";

const MOST_NAMES = 3;
const NO_WEBGL = "This browser cannot draw in 3D, because WebGL is off. Findings and repairs work all the same.";

function gapsOf(scene: Scene): string {
    if (!scene.parts.length && !scene.bones.length && !scene.boxes.length)
        return "This file holds nothing that can be drawn.";
    if (scene.lost_skeleton)
        return `Its skeleton ${scene.lost_skeleton} was not found, so its parts may lie in a heap. Add that file, or the base game.`;
    if (scene.cut) return "It is too large to draw whole, so some parts or textures are left out.";
    return scene.textures.some((texture) => texture.state === "unknown")
        ? "Grey parts have no readable texture. Drop it here, or add the base game."
        : "";
}

function unmarked(selection: Selection | null): string {
    const lacked = [...(selection?.lackedBones ?? [])].slice(0, MOST_NAMES).join(", ");
    return lacked ? `It has no bone ${lacked}. These are the bones it has.` : "This has no place on the model to mark.";
}

/** One half of the stage. It takes a WebGL context only when it is first used. */
class Pane {
    scene: Scene | null = null;
    viewer: Viewer | null = null;
    private hasTried = false;

    constructor(
        private readonly id: string,
        private readonly layers: Layers,
    ) {}

    /** A text says why there is no scene. */
    show(scene: Scene | string): void {
        this.scene = typeof scene === "string" ? null : scene;
        if (this.scene && !this.hasTried) {
            this.hasTried = true;
            try {
                this.viewer = new Viewer(byId(this.id), this.layers);
            } catch {
                this.viewer = null;
            }
        }
        this.viewer?.show(this.scene);
        fill(byId(`${this.id}-note`), typeof scene === "string" ? scene : this.viewer ? gapsOf(scene) : NO_WEBGL);
    }

    mark(findings: readonly Finding[]): Selection | null {
        const selection = this.scene && selectionOf(this.scene, findings);
        if (selection) this.viewer?.mark(selection);
        return selection;
    }
}

export class Stage {
    /** Of the model that is shown, or on its way. */
    path: string | null = null;
    private readonly layers: Layers = { bones: false, boxes: false, wireframe: false };
    private readonly main = new Pane("view", this.layers);
    private readonly old = new Pane("old-view", this.layers);
    private loading = new AbortController();
    private loaded = Promise.resolve();

    constructor(private readonly replaceTexture: (name: string) => void) {
        for (const layer of ["bones", "boxes", "wireframe"] as const) {
            const box = find(`show-${layer}`, HTMLInputElement);
            box.onchange = () => {
                this.layers[layer] = box.checked;
                for (const pane of [this.main, this.old]) pane.viewer?.refresh();
            };
        }
        byId("home").onclick = () => this.main.viewer?.goHome(true);
    }

    /** Empties the stage, and says why. */
    clear(reason: string): void {
        this.loading.abort();
        this.path = null;
        this.main.show(reason);
        this.old.show("");
        this.inspect();
        byId("stage").className = "empty";
        byId("stage").ariaBusy = "false";
        fill(byId("model-name"));
        fill(byId("marked"));
    }

    /** With two versions, they stand side by side, the older first. */
    open(project: Project, path: string, versions: readonly Contents[]): void {
        this.clear("Loading…");
        this.path = path;
        const { signal } = (this.loading = new AbortController());
        const stage = byId("stage");
        stage.className = versions.length > 1 ? "comparing" : "";
        stage.ariaBusy = "true";
        fill(byId("model-name"), nameOf(path));
        const reading = versions.map((contents) => readScene(project, path, contents, { signal }).catch(messageOf));
        this.loaded = Promise.all(reading).then((scenes) => {
            if (signal.aborted) return;
            this.main.show(scenes.pop() ?? "");
            this.old.show(scenes.pop() ?? "");
            if (this.main.viewer) this.main.viewer.twin = this.old.viewer;
            if (this.old.viewer) this.old.viewer.twin = this.main.viewer;
            this.inspect();
            stage.ariaBusy = "false";
            // Last, since the lists beside the view decide how wide it is.
            (this.main.scene ? this.main : this.old).viewer?.goHome(false);
        });
    }

    /** Waits for the model that is on its way. */
    mark(findings: readonly Finding[], turns: boolean, otherwise = ""): void {
        const { signal } = this.loading;
        void this.loaded.then(() => {
            if (signal.aborted) return;
            const [inMain, inOld] = [this.main.mark(findings), this.old.mark(findings)];
            // What was removed can be seen only in the old version.
            const [pane, selection] = inOld?.words && !inMain?.words ? [this.old, inOld] : [this.main, inMain];
            this.tell(selection, turns ? unmarked(selection) : otherwise);
            if (turns) pane.viewer?.turnToMarks();
        });
    }

    private tell(selection: Selection | null, otherwise: string): void {
        makeCurrent(byId("inspector"), null);
        fill(byId("marked"), selection && (selection.words ? `Marked: ${selection.words}` : otherwise));
    }

    private inspect(): void {
        inspect(this.main.scene, {
            select: (selection) => {
                this.tell(selection, "");
                this.main.viewer?.mark(selection);
                this.main.viewer?.turnToMarks();
            },
            setVisible: (part, isVisible) => this.main.viewer?.setVisible(part, isVisible),
            replaceTexture: this.replaceTexture,
        });
    }
}
