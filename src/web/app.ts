// What the page shows. Whatever changes the project ends in `update`, which checks it and brings the panels up to date.
import { type Arrival, choose, chosen } from "./disk/intake";
import { LISTING } from "./disk/live_folder";
import { Watcher } from "./disk/watcher";
import { button, byId, counted, fill, find, make, rescueFocus } from "./dom";
import { Editing } from "./editing";
import { Offers, repair } from "./edits";
import { Activity, messageOf } from "./panels/activity";
import { BaseDialog } from "./panels/bases";
import { showChangedFiles } from "./panels/changed_files";
import { Comparison } from "./panels/comparison";
import { tellNews } from "./panels/news";
import { Results } from "./panels/results";
import { Stage } from "./panels/stage";
import { bareNameOf, folderOf, isModel, isMs3d, isSameName, isSettings, nameOf, topOf } from "./paths";
import { Project } from "./project";
import type { Watch } from "./protocol";
import type { Finding } from "./report";
import { type Checked, Tasks } from "./tasks";
import { warmUp } from "./warm_up";
import { Workspace } from "./workspace";

/** More are no export, but a checkout or a mod. */
const MOST_MODELS_FOLLOWED = 8;

const unwatched = (signal = new AbortController().signal): Watch => ({ signal });

export class App {
    private readonly workspace = new Workspace();
    tasks = new Tasks(new Project(), this.workspace);
    isSample = false;
    /** Where the disk has changed. Cancelling must not lose these. */
    private readonly unfollowed = new Set<string>();
    readonly activity = new Activity();
    readonly editing = new Editing(this);
    readonly baseDialog = new BaseDialog(
        () => this.project,
        () => this.checkAgain(),
    );
    readonly stage: Stage = new Stage({
        tasks: () => this.tasks,
        offers: () => new Offers(this.project),
        take: (offer) => void this.editing.take(offer),
    });
    readonly comparison = new Comparison(this.stage, (rule) => this.tasks.explain(rule, unwatched()));
    readonly results = new Results({
        show: (findings, turns) => this.show(findings, turns),
        explain: (rule) => this.tasks.explain(rule, unwatched()),
        offer: (finding, all) =>
            new Offers(this.project).forFinding(finding, all).flatMap((offer) => [
                offer.hint && make("p", { className: "hint" }, offer.hint),
                button(offer.label, () => {
                    this.show([finding], false); // an export may have brought another model into view
                    void this.editing.take(offer);
                }),
            ]),
        showModel: (path) => this.showModel(path),
        repair: (findings) => this.editing.make(repair(findings)),
        addBase: () => this.baseDialog.element.showModal(),
        addFolderCopy: () => void choose("folder").then((files) => files.size > 0 && this.add(chosen(files))),
        ask: (question, signal) => this.tasks.ask(question, unwatched(signal)),
    });
    private readonly watcher = new Watcher(
        () => this.project.disk,
        (places) => this.follow(places),
    );

    private readonly warming = new AbortController();

    constructor() {
        warmUp(this.workspace, this.warming.signal).catch(() => undefined);
    }

    get project(): Project {
        return this.tasks.project;
    }

    startOver(): void {
        this.activity.cancel();
        this.activity.hush();
        this.workspace.restart();
        this.project.disk.close();
        this.tasks = new Tasks(new Project(), this.workspace);
        this.isSample = false;
        this.comparison.close();
        this.results.reset();
        this.stage.clear("");
        fill(byId("news"));
        this.showState();
        document.body.classList.remove("working");
    }

    cancel(): void {
        this.activity.cancel();
        this.workspace.restart();
        if (!this.project.disk.files.size) this.startOver();
        else this.offerCheck("Cancelled.");
        rescueFocus(byId(this.project.disk.files.size ? "headline" : "choose-files"));
        this.watcher.touch(this.unfollowed);
    }

    add(arrival: Arrival): void {
        this.warming.abort();
        if (this.isSample) this.startOver();
        document.body.classList.add("working");
        this.activity.hush();
        const { project } = this;
        void this.activity.run(LISTING, async (watch) => {
            const arrived = await arrival(watch, (folder) => folder.observe(this.watcher.touch));
            watch.signal.throwIfAborted();
            await project.take(arrived, (name) => this.placeOfImage(name));
            const bringsFolder = [...arrived.files.keys()].some(topOf);
            if (bringsFolder || project.detectedGame === "any") project.detectedGame = "";
            await this.update(watch, true);
        });
    }

    /** After a choice has changed. What that adds or takes away is no news. */
    checkAgain(): void {
        this.activity.hush();
        fill(byId("news"));
        this.results.checked = null;
        void this.activity.run("Checking", (watch) => this.update(watch, true));
    }

    /** Unless `isForced`, nothing is checked if no file has changed. */
    async update(watch: Watch, isForced = false): Promise<void> {
        const { project, tasks } = this;
        const known = project.files;
        const changed = project.settle();
        this.showState();
        if (!changed.length && (!isForced || watch.signal.aborted)) return;
        const hadResults = Boolean(this.results.checked);
        // Until the check is done, the results are those of other files.
        this.results.checked = null;
        watch.onProgress?.({ activity: "Checking", done: 0, total: 0 });
        try {
            watch.signal.throwIfAborted();
            if (!project.files.size)
                throw new Error(project.disk.notices[0] ?? "There are no files to check. Add some.");
            if (project.hasSettings) project.detectedGame = "";
            else if (!project.chosenGame) project.detectedGame ||= await tasks.detectGame(watch);
            const checked = await tasks.check(watch);
            watch.signal.throwIfAborted();
            this.present(checked, changed, hadResults, changed.some((path) => known.has(path)) ? "changed" : "arrived");
        } catch (error) {
            if (project === this.project) this.offerCheck(watch.signal.aborted ? "Cancelled." : messageOf(error));
        }
    }

    showModel(path: string, reloads = false): void {
        if (this.open(path, reloads))
            this.stage.mark(this.results.findingsAbout(path), false, this.results.verdictOn(path));
    }

    private follow(places: string[]): void {
        for (const place of places) this.unfollowed.add(place);
        void this.activity.run("Checking", async (watch) => {
            const due = [...this.unfollowed];
            this.unfollowed.clear();
            await this.project.refresh(due);
            await this.update(watch);
        });
    }

    private present(checked: Checked, changed: string[], hadResults: boolean, verb: string): void {
        const { project, results, stage } = this;
        const wasComparing = this.comparison.isOpen;
        this.comparison.close();
        if (byId("message").querySelector("[data-retries]")) this.activity.hush();
        this.showState();
        results.set(project, checked);
        if (hadResults && checked.news && changed.length) {
            const matter = (findings: Finding[]) => findings.filter(({ severity }) => severity !== "info");
            const news = { broken: matter(checked.news.broken), mended: matter(checked.news.mended) };
            const isUnread = (path: string) =>
                checked.files.get(path) === false || results.notices.some((notice) => notice.startsWith(`${path}: `));
            tellNews(changed, verb, news, !changed.some(isUnread), (finding) => results.reveal(finding));
        }
        rescueFocus(byId("headline"));
        const models = changed.filter((path) => isModel(path) && project.files.has(path));
        const inView = stage.path && project.contentsOf(stage.path) ? stage.path : undefined;
        const follows = hadResults && models.length <= MOST_MODELS_FOLLOWED && !models.some((one) => stage.shows(one));
        const next = (follows ? models[0] : undefined) ?? inView;
        if (wasComparing) stage.clear("");
        if (next) this.showModel(next, true);
        else if (!results.causes.open()) {
            if (project.models[0]) this.showModel(project.models[0], true);
            else stage.clear("");
        }
    }

    /** Says why work ended early, and offers a way on if there are no results. */
    private offerCheck(reason: string): void {
        const { project } = this;
        if (this.results.checked) {
            this.activity.say("error", reason);
            return;
        }
        this.results.clear();
        fill(byId("news"));
        const without = (choice: "ignoresSettings" | "ignoresBasesOfSettings") => () => {
            project[choice] = true;
            this.checkAgain();
        };
        const again = button("Check again", () => {
            this.checkAgain();
            this.follow(project.disk.places(true));
        });
        again.dataset.retries = "";
        const blamesBase = project.hasSettings && /\bbase\b/.test(reason);
        this.activity.say(
            "error",
            reason.replaceAll(/B:\/\d+\//g, ""),
            [],
            again,
            /\bbase\b/.test(reason) && button("Choose the base game", () => this.baseDialog.element.showModal()),
            blamesBase && !project.bases.length && button("Check without a base", without("ignoresBasesOfSettings")),
            project.hasSettings && button("Check without w3dlint.ini", without("ignoresSettings")),
        );
        rescueFocus(again);
    }

    private showState(): void {
        const { chosenGame, detectedGame, hasSettings, files, disk } = this.project;
        const game = find("game", HTMLSelectElement);
        const detected = [...game.options].find(({ value }) => value === detectedGame)?.text ?? "";
        const automatic = detectedGame === "any" ? "Any game (not detected)" : `${detected} (detected)`;
        fill(byId("automatic-game"), hasSettings ? "As w3dlint.ini says" : detectedGame ? automatic : "Detect");
        game.value = chosenGame;
        fill(byId("file-count"), counted([...files.keys()].filter((path) => !isSettings(path)).length, "file"));
        fill(
            byId("live"),
            disk.folders.size > 0 && `Watching ${[...disk.folders.values()].map(({ name }) => name).join(", ")}`,
        );
        this.baseDialog.render();
        showChangedFiles(this.project, {
            undo: (step) => void this.editing.undo(step),
            settle: (setAside, makesAgain) => this.editing.settle(setAside, makesAgain),
            showModel: (path) => this.showModel(path),
        });
    }

    /** Beside the model in view, or for MS3D where its path leads. */
    placeOfImage(name: string): string | undefined {
        const { path = "", scene } = this.stage.cast ?? {};
        if (!this.project.files.has(path) || !topOf(path)) return undefined;
        const spelled = isMs3d(path) && scene?.textures.find((one) => isSameName(bareNameOf(one.name), name))?.name;
        if (!spelled || /^([\\/]|.:)/.test(spelled)) return folderOf(path) + name;
        const steps: string[] = [];
        for (const step of (folderOf(path) + spelled).split(/[/\\]/)) {
            if (step === "..") steps.pop();
            else if (step && step !== ".") steps.push(step);
        }
        return steps.join("/");
    }

    private open(path: string, reloads = false): boolean {
        const isDrawable = isModel(path) && Boolean(this.project.contentsOf(path));
        if (!isDrawable) this.stage.clear(`${nameOf(path)} is not a model, so there is nothing to draw.`);
        else if (reloads || path !== this.stage.path) this.stage.open(path);
        if (isDrawable) void this.project.keep(path);
        find("compare-earlier", HTMLButtonElement).disabled = !this.project.earlier.has(path);
        return isDrawable;
    }

    /** A line of game data is shown on the model that it is about. */
    private show(findings: Finding[], turns: boolean): void {
        const modelOf = (finding: Finding) => this.project.filesConcerned(finding).find(isModel) ?? finding.path;
        const path = findings[0] && modelOf(findings[0]);
        if (!path || this.open(path))
            this.stage.mark(
                findings.filter((one) => modelOf(one) === path),
                turns,
            );
    }
}
