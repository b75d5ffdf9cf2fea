// Each thing that the page asks of the library, as the options that the command would be given.
import { plain } from "./advice";
import type { Step } from "./changes";
import type { Edit } from "./edits";
import { confined, folderOf, isIndex, isSettings, nameOf, topOf } from "./paths";
import type { Project } from "./project";
import type { Contents, Files, NewsIndexes, Option, RunResult, Update, Watch } from "./protocol";
import { applyUpdate, inMemory, whole } from "./protocol";
import { type Finding, type Report } from "./report";
import { parseScene } from "./view/scene";
import type { Workspace } from "./workspace";

export interface News {
    broken: Finding[];
    mended: Finding[];
}

export interface Checked {
    report: Report;
    /** What could not be read, or was skipped. */
    notices: string[];
    /** Each with whether it was checked in full. */
    files: ReadonlyMap<string, boolean>;
    /** Since the last check, if there was one. */
    news?: News;
}

/** A row of a query's answer. */
export interface Row {
    kind: string;
    name: string;
    path: string;
    status: string;
}

export interface Edited {
    steps: Step[];
    /** What could not be done, or needs care. */
    remarks: string[];
    /** The files that it started from, although the disk has newer ones. */
    stale?: string[];
}

/** A model, which is drawn as if it lay at its path. */
export interface Version {
    title: string;
    contents: Contents;
    /** If it is another file, whose names inside need not fit that path. */
    isOther?: boolean;
}

const textOf = ({ output }: RunResult): string => new TextDecoder().decode(output);
const reportOf = (result: RunResult): Report => JSON.parse(textOf(result)) as Report;
const asPaths = (paths: readonly string[]): Option[] => paths.map((path) => ["path", path]);
const ALL_SEVERITIES: Option[] = [["allow-empty"], ["min-severity", "info"]];

function newsOf(indexes: NewsIndexes, now: Report, then: Report): News {
    const pick = ({ findings }: Report, wanted: number[]) => wanted.flatMap((index) => findings[index] ?? []);
    return { broken: pick(now, indexes.broken), mended: pick(then, indexes.mended) };
}

export class Tasks {
    private lastReport?: Report;

    constructor(
        readonly project: Project,
        private readonly workspace: Workspace,
    ) {}

    async detectGame(watch: Watch): Promise<string> {
        const options: Option[] = [["no-config"], ["detect-game"]];
        return textOf(await this.workspace.run(this.project.everything, { options }, watch)).trim();
    }

    /** Files that came alone are named too, so that the library looks into them whatever they are called. */
    async check(watch: Watch): Promise<Checked> {
        const { project, workspace } = this;
        const { everything } = project;
        await project.index((archive) => workspace.list(everything, archive, watch));
        const singles = [...project.files.keys()].filter((path) => !topOf(path) && !isSettings(path));
        const options = [...project.options, ...ALL_SEVERITIES, ...asPaths([".", ...singles])];
        const result = await workspace.run(everything, { options, format: "json", series: "all" }, watch);
        const [earlier, report] = [this.lastReport, reportOf(result)];
        this.lastReport = report;
        const news = result.news && earlier && newsOf(result.news, report, earlier);
        return { report, notices: result.notices, files: result.checked, news };
    }

    async explain(rule: string, watch: Watch): Promise<string> {
        return textOf(await this.workspace.run(this.project.everything, { options: [["explain", rule]] }, watch));
    }

    async ask(question: Option, watch: Watch): Promise<Row[]> {
        const wishes: Option[] = [question, ["format", "json"], ["path", this.project.home || "."]];
        return (JSON.parse(textOf(await this.run(wishes, watch))) as { results: Row[] }).results;
    }

    /** With an animation, it has all frames. */
    async readScene(path: string, watch: Watch, { animation = "", version = null as Version | null } = {}) {
        const { files, placeOf, pathAt } = this.unpacked([path, animation]);
        if (version) files.set(placeOf(path), version.contents);
        const wishes: Option[] = [["scene", placeOf(path)], ["list-animations"]];
        if (animation) wishes.push(["animation", placeOf(animation)], ["frame", "all"]);
        const scene = parseScene((await this.run(wishes, watch, files)).output);
        const fitting = scene.animations.map((one) => [pathAt(one.path), { ...one, path: pathAt(one.path) }] as const);
        return { ...scene, skin: scene.skin && pathAt(scene.skin), animations: [...new Map(fitting).values()] };
    }

    /** What differs between two versions, and the findings that only one of them has. */
    async compare(path: string, older: Version, newer: Version, watch: Watch): Promise<[Report, News]> {
        const { files, placeOf } = this.unpacked([path]);
        const place = placeOf(path);
        const check = ({ contents }: Version) => {
            const options = [...this.project.options, ...ALL_SEVERITIES, ...asPaths([place])];
            const task = { options, format: "json", series: "versions" };
            return this.workspace.run(new Map(files).set(place, contents), task, watch);
        };
        const [before, after] = [await check(older), await check(newer)];
        const { broken, mended } = newsOf(after.news ?? { broken: [], mended: [] }, reportOf(after), reportOf(before));
        const ownOf = (findings: Finding[], { isOther }: Version) =>
            findings.filter(({ rule }) => !isOther || rule !== "name/differs-from-file");
        const news = { broken: ownOf(broken, newer), mended: ownOf(mended, older) };
        const oldPlace = `${place} (old)`;
        files.set(oldPlace, older.contents).set(place, newer.contents);
        const wishes: Option[] = [["compare", oldPlace], ["format", "json"], ...asPaths([place])];
        return [reportOf(await this.run(wishes, watch, files)), news];
    }

    /** A member of an archive is edited as a loose copy.  */
    async edit(edit: Edit, watch: Watch): Promise<Edited> {
        const { project } = this;
        const prepared: Update = new Map(edit.adds);
        const paths = edit.paths.map((path) => {
            const member = project.members.get(path);
            const loose = member ? project.looseCopyOf(member) : path;
            if (member && !project.files.has(loose)) prepared.set(loose, member);
            return loose;
        });
        if (edit.moves) {
            const [from, to] = edit.moves;
            if (!project.files.has(from) || project.files.has(to))
                throw new Error(project.files.has(to) ? `There is a file ${to} already.` : `${from} is gone.`);
            prepared.set(from, null).set(to, project.files.get(from) ?? null);
        }
        // The disk's own bytes may be gone by the time that these are saved.
        for (const [path, contents] of prepared) if (contents) prepared.set(path, await inMemory(contents));
        if (!edit.options.length) return { steps: [{ edit, lines: [], files: prepared }], remarks: [] };

        const repairs = edit.options.some(([name]) => name === "fix");
        const named = asPaths(paths.length ? paths : [project.home || "."]);
        const wishes: Option[] = [...edit.options, repairs ? ["format", "json"] : ["quiet"], ...named];
        const result = await this.run(wishes, watch, applyUpdate(project.everything, prepared));
        const changed: Update = new Map([...result.changed].map(([path, blob]) => [path, blob && whole(blob)]));
        const { stale } = result;
        if (repairs) return { ...repairsOf(edit, reportOf(result), changed, result.notices), stale };
        const lines = textOf(result).split("\n").map(plain).filter(Boolean);
        const remarks = lines.filter((line) => /^warning: |: left as it is;/.test(line));
        const files = new Map([...prepared, ...changed]);
        const step = { edit, lines: lines.filter((line) => !remarks.includes(line)), files };
        return { steps: changed.size ? [step] : [], remarks: [...result.notices, ...remarks], stale };
    }

    private run(wishes: Option[], watch: Watch, files: Files = this.project.everything): Promise<RunResult> {
        return this.workspace.run(files, { options: [...this.project.options, ...wishes] }, watch);
    }

    /** The library draws only loose files, so for that the archives of these paths are laid out as folders. */
    private unpacked(paths: readonly string[]) {
        const { members, everything: files } = this.project;
        const archives = new Set(paths.map((path) => members.get(path)?.archive));
        const places = new Map<string, string>();
        for (const [path, member] of members) {
            if (!archives.has(member.archive)) continue;
            const place = `${folderOf(member.archive)}${nameOf(member.archive)} (unpacked)/${confined(member.name)}`;
            files.delete(member.archive);
            files.set(place, member);
            places.set(path, place);
        }
        const origins = new Map([...places].map(([path, place]) => [place, path]));
        return {
            files,
            placeOf: (path: string) => places.get(path) ?? path,
            pathAt: (place: string) => origins.get(place) ?? place,
        };
    }
}

/** Each file is a step, so that it has its own undo, unless a move or an asset.dat ties them together. */
function repairsOf(edit: Edit, { repairs }: Report, changed: Update, notices: string[]): Edited {
    const linesOf = (paths: string[]) =>
        repairs.flatMap((repair) => (paths.includes(repair.path) && !repair.dropped_because ? repair.changes : []));
    const steps = [...changed].some(([path, contents]) => isIndex(path) || !contents)
        ? [{ edit, lines: linesOf(edit.paths), files: changed }]
        : [...changed].map((file) => ({
              edit: { ...edit, paths: [file[0]] },
              lines: linesOf([file[0]]),
              files: new Map([file]),
          }));
    const remarks = repairs.flatMap(({ path, dropped_because, rebuild_index }) => {
        if (dropped_because) return [`${nameOf(path)} was not repaired, because ${dropped_because}.`];
        return rebuild_index ? [`Rebuild asset.dat: its entry for ${nameOf(path)} no longer matches.`] : [];
    });
    return { steps, remarks: [...notices, ...new Set(remarks)] };
}
