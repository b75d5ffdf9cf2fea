// What the page does when the user acts: it changes the project, runs a task, and hands the result to the panels.
import { button, byId, counted, fill, fillInPages, find, make } from "./dom";
import { download, downloadAll } from "./download";
import { type Arrival, type Blobs, chosen, type Dropped, LISTING } from "./intake";
import type { Watch } from "./jobs";
import { Activity } from "./panels/activity";
import { Comparison } from "./panels/comparison";
import { Results } from "./panels/results";
import { Stage } from "./panels/stage";
import { TextureDialog } from "./panels/texture_dialog";
import { isModel, isSettings, nameOf } from "./paths";
import { Project, whole } from "./project";
import type { Finding } from "./report";
import { SAMPLE } from "./sample";
import * as tasks from "./tasks";

const CHANGES_A_PAGE = 3;

export class App {
    project = new Project();
    private isSample = false;
    private unreadable: string[] = [];
    /** Not yet listed to the end. A further drop must not lose them. */
    private arrivals: Arrival[] = [];
    private readonly textureDialog = new TextureDialog();
    private readonly activity = new Activity(() => {
        this.arrivals = [];
        this.offerCheck("Cancelled.");
    });
    private readonly stage = new Stage((name) => this.replaceTexture(name));
    private readonly comparison = new Comparison(this.stage, this.activity);
    private readonly results = new Results({
        show: (findings) => this.show(findings),
        showModel: (path) => this.showModel(path),
        repair: (findings, rule) =>
            void this.edit("Repaired", (watch) => tasks.repair(this.project, findings, rule, watch)),
        addBase: () => find("base-dialog", HTMLDialogElement).showModal(),
    });

    startOver(): void {
        this.activity.stop();
        this.activity.hush();
        this.results.clear();
        this.results.resetFilters();
        this.stage.clear("");
        this.project = new Project();
        this.isSample = false;
        this.unreadable = [];
        this.arrivals = [];
        this.showChoices();
        document.body.classList.remove("working");
    }

    async trySample(): Promise<void> {
        await this.add(chosen(new Map(SAMPLE)));
        this.isSample = true;
    }

    /** A model that was exported again stays on the stage, and so does one whose textures arrive. */
    async add(arrival: Arrival): Promise<void> {
        if (this.isSample) this.startOver();
        document.body.classList.add("working");
        this.activity.hush();
        this.arrivals.push(arrival);
        const drops = await this.activity.during(LISTING, async (watch) => {
            const listed: Dropped[] = [];
            for (const list of this.arrivals) listed.push(await list(watch));
            return listed;
        });
        if (!drops) return;
        this.arrivals = [];
        const { path } = this.stage;
        const models = drops.flatMap(({ blobs }) => this.project.take(blobs, path)).filter(isModel);
        this.unreadable = drops.flatMap(({ unreadable }) => unreadable);
        const stays = path && (models.includes(path) || !models.length);
        // Someone who adds one model to a mod wants to see that one.
        const added = models.length === 1 && this.project.models.length > 1 ? models[0] : undefined;
        void this.check(stays ? path : (added ?? null));
    }

    /** After a choice has changed. */
    checkAgain(): void {
        this.activity.hush();
        void this.check(this.stage.path);
    }

    async saveReport(format: "html" | "json"): Promise<void> {
        const { project, results } = this;
        const report = await this.activity.during("Writing the report", (watch) =>
            tasks.writeReport(project, format, results.showsNotes, watch),
        );
        if (report) download(`w3dlint-report.${format}`, report);
    }

    /** Without a file, compares with what the path held before. */
    compare(blobs?: Blobs): void {
        const { path } = this.stage;
        const [file] = blobs ?? [];
        const older = file ? whole(file[1]) : this.project.earlier.get(path ?? "");
        const newer = this.project.contentsOf(path ?? "");
        if (!path || !older || !newer) return;
        const title = file ? `${file[0]}, which you chose` : "before the last change";
        void this.comparison.open(
            this.project,
            path,
            { title, contents: older },
            { title: nameOf(path), contents: newer },
        );
    }

    endComparison(): void {
        const { path } = this.stage;
        this.comparison.close();
        this.stage.clear("");
        if (path) this.showModel(path);
        byId("compare").focus();
    }

    private async check(keptModel: string | null): Promise<void> {
        document.body.classList.add("working");
        this.comparison.close();
        this.results.clear();
        this.stage.clear("");
        this.showChoices();
        if (!this.project.files.size) {
            this.activity.say("error", this.unreadable[0] ?? "There are no files to check. Add some.");
            return;
        }
        const checked = await this.activity.during(
            "Checking",
            (watch) => tasks.check(this.project, watch),
            (failure) => this.offerCheck(failure),
        );
        if (!checked) return;
        const { models } = this.project;
        this.showChoices();
        this.results.set({ ...checked, notices: [...this.unreadable, ...checked.notices] }, models);
        const focused = document.activeElement;
        if (focused === document.body || !focused?.checkVisibility())
            byId("verdict").querySelector("h2")?.focus({ preventScroll: true });
        if (keptModel) this.showModel(keptModel);
        else if (!this.results.openFirstCause() && models[0]) this.showModel(models[0]);
    }

    /** Says why work ended early, and offers a way on if there are no results. */
    private offerCheck(reason: string): void {
        if (!this.project.files.size) {
            this.startOver();
            return;
        }
        const hasNone = byId("results").hidden;
        const withoutSettings = () => {
            this.project.ignoresSettings = true;
            this.checkAgain();
        };
        this.activity.say(
            "error",
            reason,
            hasNone && button("Check again", () => this.checkAgain()),
            hasNone && this.project.hasSettings && button("Check without w3dlint.ini", withoutSettings),
        );
    }

    private showChoices(): void {
        const { chosenGame, detectedGame, hasSettings, base, needsNoBase, files } = this.project;
        const game = find("game", HTMLSelectElement);
        const detected = [...game.options].find(
            (option) => option.value === detectedGame && !["", "any"].includes(detectedGame),
        );
        const automatic = detected
            ? `${detected.text} (detected)`
            : detectedGame
              ? "Any game (not detected)"
              : "Detect";
        fill(byId("automatic-game"), hasSettings ? "As w3dlint.ini says" : automatic);
        game.value = chosenGame;
        find("no-base", HTMLInputElement).checked = needsNoBase;
        fill(byId("open-base"), base.size ? `Base game (${String(base.size)})` : "Base game…");
        fill(byId("base-files"), base.size ? [...base.keys()].map(nameOf).join(", ") : "None added yet.");
        fill(byId("file-count"), counted([...files.keys()].filter((path) => !isSettings(path)).length, "file"));
    }

    private open(path: string): boolean {
        const contents = isModel(path) && this.project.contentsOf(path);
        if (!contents) this.stage.clear(`${nameOf(path)} is not a model, so there is nothing to draw.`);
        else if (path !== this.stage.path) this.stage.open(this.project, path, [contents]);
        if (contents) void this.project.keep(path);
        byId("compare-earlier").hidden = !this.project.earlier.has(path);
        return Boolean(contents);
    }

    /** A line of game data is shown on the model that it is about. */
    private show(findings: Finding[]): void {
        const [first] = findings;
        if (!first) {
            this.stage.mark([], false);
            return;
        }
        const { path, subject } = first;
        const named = !isModel(path) && subject?.kind === "model" && this.project.modelNamed(subject.name);
        const shown = named ? findings.filter((finding) => finding.subject?.name === subject.name) : findings;
        if (this.open(named || path)) this.stage.mark(shown, true);
    }

    private showModel(path: string): void {
        const verdict = this.results.isClean(path) ? "No errors or warnings in this file." : "";
        if (this.open(path)) this.stage.mark(this.results.findingsIn(path), false, verdict);
    }

    private replaceTexture(old: string): void {
        const {
            project,
            stage: { path },
        } = this;
        if (!path) return;
        this.textureDialog.ask(old, project.textures, (name, images) => {
            project.take(images, path);
            void this.edit("Changed", (watch) => tasks.replaceTexture(project, path, old, name, watch));
        });
    }

    /** Downloads the changed files, and goes on with them in place of the originals. */
    private async edit(verb: string, task: (watch: Watch) => Promise<tasks.Edited>): Promise<void> {
        const edited = await this.activity.during("Changing a copy", task);
        if (!edited) return;
        const { files, lines } = edited;
        const changes = make("ul");
        fillInPages(changes, lines, CHANGES_A_PAGE, (line) => make("li", {}, line));
        if (!files.size) {
            this.activity.say("error", "Nothing could be changed.", changes);
            return;
        }
        const loose = new Map([...files].filter(([path]) => !this.project.isMember(path)));
        const saved = `${verb} ${counted(files.size, "file")}: ${await downloadAll(files)} is in your downloads.`;
        const rest =
            loose.size < files.size
                ? "The archive is as it was: pack the copy into it."
                : "Your own files are as they were; below is the copy.";
        this.activity.say("good", `${saved} ${rest}`, changes);
        this.project.change(loose);
        if (loose.size) await this.check(this.stage.path);
    }
}
