// The results of a check: the verdict, what was not checked, and the lists of problems and of models with their filters.
import { plain } from "../advice";
import { type Skipped, skippedIn } from "../coverage";
import { isLost } from "../disk/file";
import { button, byId, counted, fill, fillInPages, find, make, makeCurrent, numeral } from "../dom";
import { folderOf, isModel, nameOf, stemOf } from "../paths";
import type { Project } from "../project";
import type { Option } from "../protocol";
import type { Cause, Finding, Severity } from "../report";
import { countOf, EFFECT_NAMES, sentenceOf, SEVERITIES, SEVERITY_NAMES } from "../report";
import type { Checked, Row } from "../tasks";
import { type CauseActions, CauseList } from "./causes";

export interface ResultActions extends CauseActions {
    showModel: (path: string) => void;
    repair: (findings: Finding[]) => void;
    addBase: () => void;
    addFolderCopy: () => void;
    ask: (question: Option, signal: AbortSignal) => Promise<Row[]>;
}

const MODELS_A_PAGE = 100;
const NOTICES_A_PAGE = 5;
const NAMES_A_PAGE = 20;
const TYPING_MS = 250;

const boxOf = (severity: Severity) => find(`show-${severity}`, HTMLInputElement);

export function countsOf(causes: readonly Cause[], severities: readonly Severity[]): string {
    const counts = severities.map((severity) => [countOf(causes, severity), SEVERITY_NAMES[severity]] as const);
    const told = counts.filter(([count]) => count).map(([count, name]) => counted(count, name));
    return told.join(", ").replace(/, (?=[^ ]* \w+$)/, " and ");
}

export class Results {
    readonly causes: CauseList;
    checked: Checked | null = null;
    /** What could not be read, or went unchecked although it should have been. */
    notices: string[] = [];
    private readonly search = find("search", HTMLInputElement);
    private readonly effect = find("effect", HTMLSelectElement);
    private project: Project | null = null;
    private skipped = new Map<string, Skipped>();
    private byFile = new Map<string, Finding[]>();
    /** What the object or model needs that the search names. */
    private needed: Row[] = [];
    private seeking = new AbortController();

    constructor(private readonly actions: ResultActions) {
        this.causes = new CauseList(byId("causes"), actions);
        this.effect.append(...Object.entries(EFFECT_NAMES).map(([value, name]) => make("option", { value }, name)));
        byId("filters").oninput = ({ target }) => {
            if (target === this.search) this.needed = [];
            this.render();
            if (target === this.search) this.seek();
        };
    }

    get severities(): Severity[] {
        return SEVERITIES.filter((severity) => boxOf(severity).checked);
    }

    /** The filters in words, for the report. */
    get filters(): string {
        const effect = this.effect.value && `with the effect "${this.effect.selectedOptions[0]?.text ?? ""}"`;
        const sought = this.search.value.trim() && `found by the search "${this.search.value.trim()}"`;
        const kinds = this.severities.map((severity) => `${SEVERITY_NAMES[severity]}s`).join(", ");
        return [kinds.replace(/, (?=\w+$)/, " and "), effect, sought].filter(Boolean).join(" ");
    }

    /** Those about a file that the filter of severities lets through. */
    findingsAbout(path: string): Finding[] {
        return (this.byFile.get(path) ?? []).filter((finding) => boxOf(finding.severity).checked);
    }

    verdictOn(path: string): string {
        const findings = this.byFile.get(path) ?? [];
        const [worst] = SEVERITIES.flatMap((severity) => findings.filter((one) => one.severity === severity));
        if (worst && worst.severity !== "info") return `${SEVERITY_NAMES[worst.severity]}: ${sentenceOf(worst)}`;
        if (this.checked?.files.get(path)) return "No errors or warnings in this file.";
        return this.checked ? `Not checked: ${this.skipped.get(path)?.reason ?? "some of it cannot be read"}.` : "";
    }

    clear(): void {
        this.checked = null;
        this.byFile = new Map();
        this.seeking.abort();
        byId("results").hidden = true;
    }

    reset(): void {
        this.clear();
        this.causes.close();
        this.needed = [];
        this.search.value = this.effect.value = "";
        find("list-causes", HTMLInputElement).checked = true;
        for (const severity of SEVERITIES) boxOf(severity).checked = severity !== "info";
    }

    set(project: Project, checked: Checked): void {
        const { report } = checked;
        [this.project, this.checked, this.byFile] = [project, checked, new Map<string, Finding[]>()];
        for (const finding of report.findings) {
            for (const path of project.filesConcerned(finding)) {
                if (!this.byFile.has(path)) this.byFile.set(path, []);
                this.byFile.get(path)?.push(finding);
            }
        }
        const skipped = skippedIn(project, checked);
        this.skipped = new Map(skipped.map((one) => [one.path, one]));
        const gaps = skipped.filter(({ isGap }) => isGap).map(({ path, reason }) => `${path}: ${reason}`);
        const failures = report.failures.map(({ path, message }) => `${path}: ${message}`);
        const hiders = [...project.disk.folders.values()].filter((folder) => folder.hidesGameData);
        const hiding = hiders.filter((folder) => ![...project.files.keys()].some((path) => folder.hides(path)));
        const stale = [...project.disk.files].filter(
            ([path, file]) => isLost(file) && hiders.some((folder) => folder.hides(path)),
        );
        const needsCopy = (notice: string) =>
            hidden.includes(notice) || stale.some(([path]) => notice.startsWith(`${path}: `));
        const hidden = hiding.map(({ name }) => `${name}: this browser hides INI files, so none of them was checked`);
        const troubles = [...hidden, ...project.disk.notices, ...failures, ...gaps];
        this.notices = [...new Set([...troubles, ...checked.notices].map(plain))];
        fillInPages(byId("notices"), this.notices, NOTICES_A_PAGE, (notice) => {
            const remedy = needsCopy(notice) && button("Choose the folder once more", this.actions.addFolderCopy);
            return make("li", {}, make("div", {}, notice), remedy);
        });
        this.renderVerdict(checked, troubles.length > 0);
        this.renderUnchecked(skipped, report.summary.unchecked);
        for (const severity of SEVERITIES)
            fill(byId(`count-${severity}`), counted(countOf(report.causes, severity), SEVERITY_NAMES[severity]));
        fill(byId("count-models"), `Models (${numeral(project.models.length)})`);
        byId("results").hidden = false;
        this.causes.set(report);
        this.render();
        this.seek();
    }

    /** Opens its cause, whatever the filters were. */
    reveal(finding: Finding): void {
        const cause = this.checked?.report.causes[finding.cause];
        if (!cause) return;
        this.search.value = this.effect.value = "";
        find("list-causes", HTMLInputElement).checked = boxOf(cause.severity).checked = true;
        this.render();
        this.causes.open(finding);
    }

    private renderVerdict({ report }: Checked, hasGaps: boolean): void {
        const { causes, findings, summary } = report;
        const counts = countsOf(causes, ["error", "warning"]);
        const [tone, headline] = counts
            ? [countOf(causes, "error") ? "error" : "warning", counts]
            : hasGaps || summary.incomplete
              ? ["warning", "Not everything could be checked"]
              : this.project?.models.length ||
                  [...(this.checked?.files.keys() ?? [])].some((path) => /\.ini$/i.test(path))
                ? ["good", "No problems found"]
                : ["warning", "Nothing to check"];
        const detail =
            headline === "Nothing to check"
                ? "Add a W3D or MS3D model, a mod's folder, or a BIG or MIX archive with models."
                : `Checked ${counted(summary.files, "file")}.`;
        const safe = findings.filter((finding) => finding.fix === "safe" && finding.severity !== "info");
        const repairs = `Repair ${counted(new Set(safe.map((finding) => finding.cause)).size, "problem")}`;
        byId("verdict").className = tone;
        fill(byId("headline"), headline);
        fill(
            byId("detail"),
            detail,
            summary.baselined > 0 && ` The baseline hides ${counted(summary.baselined, "finding")}.`,
        );
        fill(byId("repair"), safe.length > 0 && button(repairs, () => this.actions.repair(safe), "primary"));
    }

    private renderUnchecked(skipped: Skipped[], count: number): void {
        byId("skipped").hidden = !skipped.length;
        fill(
            byId("skipped-title"),
            `${counted(skipped.length, "other file")} that ${skipped.length === 1 ? "has" : "have"} no check of ${skipped.length === 1 ? "its" : "their"} own`,
        );
        fillInPages(byId("skipped-files"), skipped, NAMES_A_PAGE, ({ path, reason }) =>
            make("li", {}, `${path}: ${reason}`),
        );
        const names = find("unchecked", HTMLDetailsElement);
        names.hidden = !count;
        fill(byId("unchecked-title"), `${counted(count, "name")} not found, which could be the game's own`);
        byId("add-base").onclick = this.actions.addBase;
        const list = async () => {
            if (!names.open || !count) return;
            const rows = await this.actions.ask(["unchecked"], new AbortController().signal).catch(() => []);
            fillInPages(byId("unchecked-names"), rows, NAMES_A_PAGE, ({ kind, name, path }) =>
                make("li", {}, `${kind} ${name.replace(/^\//, "")}, named in ${nameOf(path)}`),
            );
        };
        names.ontoggle = list;
        void list();
    }

    /** One word may be an INI object or a model. The search then also finds all that this needs. */
    private seek(): void {
        this.seeking.abort();
        const { signal } = (this.seeking = new AbortController());
        const name = this.search.value.trim();
        if (!/^[^\s/\\]+$/.test(name)) return;
        const take = (rows: Row[]) => {
            if (signal.aborted || (!rows.length && !this.needed.length)) return;
            this.needed = rows;
            this.render();
        };
        setTimeout(() => void this.actions.ask(["needs", name], signal).then(take, () => take([])), TYPING_MS);
    }

    private render(): void {
        const listsModels = find("list-models", HTMLInputElement).checked;
        byId("causes").hidden = byId("cause-filters").hidden = listsModels;
        byId("models").hidden = !listsModels;
        const words = this.search.value.toLowerCase().replaceAll("\\", "/").split(/\s+/);
        const holds = (text: string) => words.every((word) => text.toLowerCase().includes(word));
        const files = new Set(this.needed.filter(({ status }) => status === "project").map(({ path }) => path));
        const lacked = new Set(this.needed.map(({ name }) => stemOf(name).toLowerCase()));
        const isNeeded = (finding: Finding) =>
            isModel(finding.path)
                ? files.has(finding.path)
                : Boolean(finding.subject && lacked.has(stemOf(finding.subject.name).toLowerCase()));
        const seeks = (finding: Finding) =>
            isNeeded(finding) || holds(`${finding.rule} ${finding.path} ${sentenceOf(finding)}`);
        const seeksInCause = (finding: Finding, cause: Cause) =>
            seeks(finding) || (finding.path === cause.path && holds(cause.message));
        this.causes.render({ severities: new Set(this.severities), effect: this.effect.value, seeks: seeksInCause });
        const all = this.project?.models ?? [];
        const models = all.filter((path) => files.has(path) || holds(path));
        if (listsModels) this.renderModels(models);
        const hidden = listsModels
            ? all.length - models.length
            : (this.checked?.report.causes.length ?? 0) - this.causes.shown.length;
        fill(byId("filtered"), hidden > 0 && `The filters hide ${numeral(hidden)}.`);
    }

    private renderModels(models: string[]): void {
        const list = byId("models");
        fillInPages(list, models, MODELS_A_PAGE, (path) => {
            const findings = this.byFile.get(path) ?? [];
            const worst = SEVERITIES.find((severity) => severity !== "info" && countOf(findings, severity));
            const badge = worst
                ? make("span", { className: `badge ${worst}` }, counted(countOf(findings, worst), worst))
                : !this.checked?.files.get(path) && make("span", { className: "badge info" }, "not checked");
            const row = button("", () => {
                makeCurrent(list, row);
                this.causes.close();
                this.actions.showModel(path);
            });
            fill(row, badge, nameOf(path), make("span", { className: "where" }, folderOf(path)));
            return make("li", {}, row);
        });
    }
}
