// Making, undoing and delivering changes. Each looks at the disk first, so that none starts from an export that is gone.
import type { App } from "./app";
import type { SetAside, Step } from "./changes";
import { downloadAll, REMOVALS_NAME } from "./disk/download";
import { save } from "./disk/save";
import { byId, counted, fill, fillInPages, make } from "./dom";
import type { Edit, Offer } from "./edits";
import { messageOf } from "./panels/activity";
import { ask } from "./panels/dialog";
import { nameOf } from "./paths";
import { inMemory, type Watch, whole } from "./protocol";

const LINES_A_PAGE = 12;
const MOST_TRIES = 3;

function listOf(lines: readonly string[]): HTMLElement {
    const list = make("ul", { className: "hint" });
    fillInPages(list, lines, LINES_A_PAGE, (line) => make("li", {}, line));
    return list;
}

/** An old fault under a new name would pass for both new and mended. The edit itself warns of what it breaks. */
function withdrawNews({ options }: Edit): void {
    if (options.some(([name]) => name.startsWith("rename-"))) fill(byId("news"));
}

export class Editing {
    constructor(private readonly app: App) {}

    async take(offer: Offer): Promise<void> {
        const { stage, activity } = this.app;
        await stage.loaded;
        const chosen = offer.choose(stage.cast);
        if (!chosen) activity.say("error", "This edit needs a model that is among the files and can be read.");
        else if (!("fields" in chosen)) this.make(chosen);
        else {
            const answer = await ask(chosen);
            if (!answer) return;
            const images = [...answer.images].filter(([name]) => answer.values.includes(name));
            const place = (name: string) => this.app.placeOfImage(name) ?? this.app.project.home + name;
            const known = new Set(this.app.project.textures.map((path) => nameOf(path).toLowerCase()));
            const fresh = images.filter(([name]) => !known.has(name.toLowerCase()));
            const adds = fresh.map(async ([name, file]) => [place(name), await inMemory(whole(file))] as const);
            this.make({ ...chosen.edit(...answer.values), adds: new Map(await Promise.all(adds)) });
        }
    }

    make(edit: Edit, replaced?: SetAside): void {
        const { activity, project } = this.app;
        activity.hush();
        void activity.run(edit.title, async (watch) => {
            try {
                const { steps, remarks } = await this.attempt(edit, watch);
                if (!steps.length) activity.say("error", "Nothing could be changed.", remarks);
                else {
                    const lines = [...remarks, ...steps.flatMap((step) => step.lines)];
                    activity.say(remarks.length ? "warning" : "good", `${edit.title}: done, but not saved yet.`, lines);
                    project.changes.setAside = project.changes.setAside.filter((one) => one !== replaced);
                }
                for (const step of steps) project.changes.add(step);
            } finally {
                await this.app.update(watch);
                withdrawNews(edit);
            }
        });
    }

    async undo(step: Step): Promise<void> {
        const { activity, project } = this.app;
        const later = project.changes.restingOn(step).slice(1);
        const text = "These later changes rest on it, and are undone with it:";
        const more = listOf(later.map(({ edit }) => edit.title));
        if (later.length && !(await ask({ title: `Undo "${step.edit.title}"?`, text, more, submit: "Undo" }))) return;
        activity.hush();
        await activity.run("Undoing", async (watch) => {
            if (project.changes.steps.includes(step)) project.changes.undo(step);
            await this.app.update(watch);
            for (const { edit } of [step, ...later]) withdrawNews(edit);
        });
    }

    settle(setAside: SetAside, makesAgain: boolean): void {
        const { changes } = this.app.project;
        if (makesAgain) {
            this.make(setAside.step.edit, setAside);
            return;
        }
        changes.setAside = changes.setAside.filter((one) => one !== setAside);
        void this.app.activity.run("Checking", (watch) => this.app.update(watch));
    }

    download(): void {
        const { activity, project } = this.app;
        void activity.run("Packing", async (watch) => {
            await this.confirmDisk(watch, "downloaded");
            const { files } = project.changes;
            const name = await downloadAll(files);
            project.changes.areDownloaded = true;
            const removals = [...files.values()].includes(null) ? ` Also delete what ${REMOVALS_NAME} lists.` : "";
            activity.say("good", `${name} is in your downloads. Your own files are as they were.${removals}`);
        });
    }

    async save(): Promise<void> {
        const { activity, project } = this.app;
        const { files } = project.changes;
        const verbOf = (path: string) =>
            !files.get(path) ? "Remove" : project.disk.files.has(path) ? "Replace" : "Add";
        const more = listOf([...files.keys()].map((path) => `${verbOf(path)} ${path}`));
        const title = `Save ${counted(files.size, "file")} to your folder?`;
        if (!(await ask({ title, text: "This cannot be undone here.", more, submit: "Save" }))) return;
        // The browser asks only right after a click.
        const folders = new Set([...files.keys()].flatMap((path) => project.disk.folderFor(path) ?? []));
        const asked = [...folders].map(({ handle }) =>
            handle.requestPermission({ mode: "readwrite" }).catch(messageOf),
        );
        await activity.run("Saving", async (watch) => {
            if ((await Promise.all(asked)).some((answer) => answer !== "granted"))
                throw new Error("The browser may not write to the folder, so nothing was saved.");
            await this.confirmDisk(watch, "saved");
            const targets = [...files].map(([path, contents]) => {
                const folder = project.disk.folderFor(path);
                if (!folder || project.changes.files.get(path) !== contents)
                    throw new Error("The changes are no longer those that you agreed to, so nothing was saved.");
                return { folder, path, contents, stamp: project.disk.files.get(path)?.stamp };
            });
            await save(targets);
            activity.say("good", `Saved ${counted(files.size, "file")}.`);
            await project.refresh(files.keys());
            await this.app.update(watch);
        });
    }

    /** Which files an edit touches is known only afterwards. If one of those has changed, it is made again. */
    private async attempt(edit: Edit, watch: Watch) {
        const { project, tasks } = this.app;
        const onDisk = (paths: Iterable<string>) =>
            [...paths].map((path) => project.members.get(path)?.archive ?? path);
        await project.refresh(onDisk([...edit.paths, ...(edit.moves ?? [])]));
        for (let tries = 1; tries <= MOST_TRIES; tries++) {
            await this.app.update(watch);
            const edited = await tasks.edit(edit, watch);
            watch.signal.throwIfAborted();
            const paths = edited.steps.flatMap(({ files }) => [...files.keys()]);
            await Promise.all(paths.map((path) => project.keep(path)));
            if (!(await project.refresh(paths, edited.stale))) return edited;
        }
        throw new Error("The files keep changing on the disk. Nothing was changed.");
    }

    private async confirmDisk(watch: Watch, verb: string): Promise<void> {
        const { project } = this.app;
        const before = project.changes.setAside.length;
        await project.refresh(project.changes.files.keys());
        await this.app.update(watch);
        const overtaken = project.changes.setAside[before];
        if (overtaken) throw new Error(`${overtaken.path} has changed on the disk, so nothing was ${verb}.`);
        if (!project.changes.files.size) throw new Error("There are no changes left.");
    }
}
