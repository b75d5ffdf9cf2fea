// The stage: one model, or two versions of it side by side, with what is marked on it.
import { byId, fill, find, makeCurrent } from "../dom";
import type { Offer, Offers, Shown } from "../edits";
import { isSameName, nameOf } from "../paths";
import type { Watch } from "../protocol";
import type { Finding } from "../report";
import type { Tasks, Version } from "../tasks";
import type { Scene } from "../view/scene";
import { type Selection, selectionOf } from "../view/selection";
import { type Layers, Viewer } from "../view/viewer";
import { messageOf } from "./activity";
import { inspect } from "./inspector";
import { Player } from "./player";

export interface StageContext {
    tasks: () => Tasks;
    offers: () => Offers;
    take: (offer: Offer) => void;
}

/** What is drawn for a file. A skeleton or an animation is shown on a model that uses it. */
interface Cast extends Shown {
    animation: string;
}

const MOST_NAMES = 3;
const NO_WEBGL = "This browser cannot draw in 3D, because WebGL is off. Findings and repairs work all the same.";

function gapsOf(scene: Scene): string {
    const { parts, bones, boxes, lost_skeleton: skeleton, textures } = scene;
    if (skeleton && !parts.length) return `It needs the skeleton ${skeleton}. Add ${skeleton}.w3d, or the base game.`;
    if (!parts.length && !bones.length && !boxes.length) return "This file holds nothing that can be drawn.";
    if (skeleton)
        return `Its skeleton ${skeleton} was not found, so its parts may lie in a heap. Add that file, or the base game.`;
    if (scene.cut) return "It is too large to draw whole, so some parts or textures are left out.";
    const drawn = scene.materials.map(({ texture }) => textures[texture ?? -1]?.lack);
    if (drawn.includes("unreadable")) return "A grey part's texture is there, but cannot be read.";
    return drawn.includes("absent") ? "Grey parts lack their texture. Drop it here, or add the base game." : "";
}

function unmarked(selection: Selection | null, otherwise: string): string {
    const lacked = [...(selection?.lackedBones ?? [])].slice(0, MOST_NAMES).join(", ");
    return lacked ? `It has no bone ${lacked}. These are the bones it has.` : otherwise;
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
            this.viewer = Viewer.within(byId(this.id), this.layers);
        }
        this.viewer?.show(this.scene);
        fill(byId(`${this.id}-note`), typeof scene === "string" ? scene : this.viewer ? gapsOf(scene) : NO_WEBGL);
    }

    mark(findings: readonly Finding[]): Selection | null {
        const { scene } = this;
        if (scene) this.viewer?.mark(() => selectionOf(scene, findings));
        return scene && selectionOf(scene, findings);
    }
}

export class Stage {
    /** Of the file that is shown, or on its way. */
    path: string | null = null;
    cast: Cast | null = null;
    loaded = Promise.resolve();
    private readonly layers: Layers = { bones: false, boxes: false, wireframe: false };
    private readonly main = new Pane("view", this.layers);
    private readonly old = new Pane("old-view", this.layers);
    private readonly player = new Player(
        (animation) => this.path && this.open(this.cast?.path ?? this.path, animation),
        (frame) => this.main.viewer?.pose(frame),
    );
    private loading = new AbortController();
    private marked: Parameters<Stage["mark"]> = [[], false];

    constructor(private readonly context: StageContext) {
        for (const layer of ["bones", "boxes", "wireframe"] as const) {
            const box = find(`show-${layer}`, HTMLInputElement);
            box.onchange = () => {
                this.layers[layer] = box.checked;
                for (const pane of [this.main, this.old]) pane.viewer?.refresh();
            };
        }
        byId("home").onclick = () => this.main.viewer?.goHome(true);
    }

    /** Whether the file has a part in what is shown. */
    shows(path: string): boolean {
        return [this.path, this.cast?.path, this.cast?.animation].includes(path);
    }

    /** Empties the stage, and says why. */
    clear(reason: string): void {
        this.loading.abort();
        this.path = this.cast = null;
        this.main.show(reason);
        this.old.show("");
        this.player.set(null, "", false);
        Object.assign(byId("stage"), { className: "empty", ariaBusy: "false" });
        for (const id of ["model-name", "marked", "inspector"]) fill(byId(id));
    }

    /** What is in view stays until the file is read. If the same model is drawn then, the camera stays too. */
    open(path: string, animation = path === this.path ? (this.cast?.animation ?? "") : ""): void {
        const before = this.cast;
        const keepsMarks = path === before?.path;
        this.load(path, "", async (watch) => {
            const cast = await this.castOf(path, animation, watch).catch(messageOf);
            return () => {
                this.cast = typeof cast === "string" ? null : cast;
                this.main.show(typeof cast === "string" ? cast : cast.scene);
                this.old.show("");
                const { path: drawn = path, scene = null, animation = "" } = this.cast ?? {};
                fill(byId("model-name"), nameOf(drawn), drawn !== path && ` with ${nameOf(path)}`);
                this.player.set(scene, animation, animation === before?.animation);
                return drawn === before?.path && scene?.lost_skeleton === before.scene.lost_skeleton;
            };
        });
        const [findings, , otherwise] = this.marked;
        if (keepsMarks) this.mark(findings, false, otherwise);
    }

    /** The older stands on the left. */
    compare(path: string, older: Version, newer: Version): void {
        this.load(path, "comparing", async (watch) => {
            const read = (version: Version) =>
                this.context.tasks().readScene(path, watch, { version }).catch(messageOf);
            const [before, after] = await Promise.all([read(older), read(newer)]);
            return () => {
                this.cast = null;
                this.main.show(after);
                this.old.show(before);
                this.player.set(null, "", false);
                if (this.main.viewer) this.main.viewer.twin = this.old.viewer;
                if (this.old.viewer) this.old.viewer.twin = this.main.viewer;
                return false;
            };
        });
    }

    /** Waits for the model that is on its way. */
    mark(findings: readonly Finding[], turns: boolean, otherwise = ""): void {
        const { signal } = this.loading;
        this.marked = [findings, turns, otherwise];
        void this.loaded.then(() => {
            if (signal.aborted) return;
            const [inMain, inOld] = [this.main.mark(findings), this.old.mark(findings)];
            // What was removed can be seen only in the old version.
            const [pane, selection] = inOld?.words && !inMain?.words ? [this.old, inOld] : [this.main, inMain];
            this.tell(selection, unmarked(selection, turns ? "This has no place on the model to mark." : otherwise));
            if (turns) pane.viewer?.turnToMarks();
        });
    }

    /** `read` gives the function that shows what it has read, which returns whether the camera stays. */
    private load(path: string, className: string, read: (watch: Watch) => Promise<() => boolean>): void {
        this.loading.abort();
        const { signal } = (this.loading = new AbortController());
        const stage = byId("stage");
        if (!this.main.scene) this.main.show("Loading…");
        this.path = path;
        stage.ariaBusy = "true";
        this.loaded = read({ signal }).then((show) => {
            if (signal.aborted) return;
            Object.assign(stage, { className, ariaBusy: "false" });
            fill(byId("model-name"), nameOf(path));
            fill(byId("marked"));
            const keepsCamera = show();
            byId("model-name").title = byId("model-name").innerText;
            this.inspect(path);
            // Last, since the lists beside the view decide how wide it is.
            if (!keepsCamera) (this.main.scene ? this.main : this.old).viewer?.goHome(false);
        });
    }

    private async castOf(path: string, wanted: string, watch: Watch): Promise<Cast> {
        const tasks = this.context.tasks();
        const own = await tasks.readScene(path, watch);
        const isBare = !own.parts.length;
        const skeleton = own.skeleton ?? own.lost_skeleton;
        const known = this.cast?.scene.parts.length && this.cast;
        const stays = known && isSameName(skeleton, known.scene.skeleton ?? known.scene.lost_skeleton);
        const skin = isBare && stays && tasks.project.contentsOf(known.path) ? known.path : own.skin;
        const worn = skin && (await tasks.readScene(skin, watch).catch(() => null));
        const [drawn, rest] = skin && worn ? [skin, worn] : [path, own];
        const animation = wanted || (isBare && own.animations[0]?.path === path ? path : "");
        const moving = animation && (await tasks.readScene(drawn, watch, { animation }).catch(() => null));
        return moving ? { path: drawn, scene: moving, animation } : { path: drawn, scene: rest, animation: "" };
    }

    private tell(selection: Selection | null, otherwise: string): void {
        makeCurrent(byId("inspector"), null);
        fill(byId("marked"), selection && (selection.words ? `Marked: ${selection.words}` : otherwise));
    }

    private inspect(path: string): void {
        const { scene, viewer } = this.main;
        fill(byId("inspector"));
        if (!scene) return;
        inspect(path, this.cast ?? { path, scene }, {
            select: (selection) => {
                this.tell(selection, "");
                viewer?.mark(() => selection);
                viewer?.turnToMarks();
            },
            setVisible: (part, isVisible) => viewer?.setVisible(part, isVisible),
            offers: this.context.offers(),
            take: this.context.take,
        });
    }
}
