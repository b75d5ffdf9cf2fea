// The panel of results: the verdict, the filters, and the lists of causes and of models.
import { button, byId, counted, fill, fillInPages, find, make, makeCurrent } from "../dom";
import { folderOf, nameOf } from "../paths";
import { type Finding, grouped, type Report, type Severity } from "../report";
import type { Checked } from "../tasks";
import { CauseList, EFFECT_NAMES, SEVERITY_NAMES } from "./causes";

export interface ResultActions {
    show: (findings: Finding[]) => void;
    showModel: (path: string) => void;
    repair: (findings: Finding[], rule: string | null) => void;
    addBase: () => void;
}

const SEVERITIES: Severity[] = ["error", "warning", "info"];
const MODELS_A_PAGE = 100;
const NOTICES_A_PAGE = 5;

const boxOf = (severity: Severity) => find(`show-${severity}`, HTMLInputElement);
const countOf = (items: readonly { severity: Severity }[], severity: Severity) =>
    items.filter((item) => item.severity === severity).length;

function verdictOf({ summary, causes, failures }: Report): [tone: string, headline: string, detail: string] {
    const [errors, warnings] = [countOf(causes, "error"), countOf(causes, "warning")];
    const files = counted(summary.files, "file");
    if (errors || warnings) {
        const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
        return [
            errors ? "error" : "warning",
            counts.filter(Boolean).join(" and "),
            `Checked ${files}.${errors + warnings > 1 ? " The most harmful problem comes first." : ""}`,
        ];
    }
    if (failures.length || summary.incomplete)
        return ["warning", "Not everything could be checked", "The rest has no problems."];
    if (!summary.files)
        return ["warning", "Nothing to check", "Add a W3D or MS3D model, a mod's folder, or a BIG or MIX archive."];
    return ["good", "No problems found", `Checked ${files}.`];
}

export class Results {
    private readonly causes: CauseList;
    private readonly search = find("search", HTMLInputElement);
    private readonly effect = find("effect", HTMLSelectElement);
    private report: Report | null = null;
    private models: string[] = [];
    private byPath = new Map<string, Finding[]>();

    constructor(private readonly actions: ResultActions) {
        this.causes = new CauseList(byId("causes"), actions);
        this.effect.append(...Object.entries(EFFECT_NAMES).map(([value, name]) => make("option", { value }, name)));
        byId("filters").oninput = () => this.render();
    }

    get showsNotes(): boolean {
        return boxOf("info").checked;
    }

    /** Those of a file that the filter of severities lets through. */
    findingsIn(path: string): Finding[] {
        return (this.byPath.get(path) ?? []).filter((finding) => boxOf(finding.severity).checked);
    }

    isClean(path: string): boolean {
        const wasChecked = this.report?.failures.every((failure) => failure.path !== path) ?? false;
        return wasChecked && (this.byPath.get(path) ?? []).every((finding) => finding.severity === "info");
    }

    clear(): void {
        this.report = null;
        this.byPath = new Map();
        byId("results").hidden = true;
    }

    resetFilters(): void {
        this.search.value = this.effect.value = "";
        find("list-causes", HTMLInputElement).checked = true;
        for (const severity of SEVERITIES) boxOf(severity).checked = severity !== "info";
    }

    set({ report, notices }: Checked, models: string[]): void {
        this.report = report;
        this.models = models;
        this.byPath = grouped(report.findings, (finding) => finding.path);
        this.causes.set(report);
        this.renderVerdict(report);
        const failures = report.failures.map(({ path, message }) => `${path}: ${message}`);
        fillInPages(byId("notices"), [...new Set([...notices, ...failures])], NOTICES_A_PAGE, (notice) =>
            make("li", {}, notice),
        );
        for (const severity of SEVERITIES)
            fill(byId(`count-${severity}`), counted(countOf(report.causes, severity), SEVERITY_NAMES[severity]));
        fill(byId("count-models"), `Models (${models.length.toLocaleString("en")})`);
        byId("results").hidden = false;
        this.render();
    }

    openFirstCause(): boolean {
        return this.causes.openFirst();
    }

    private renderVerdict(report: Report): void {
        const [tone, headline, detail] = verdictOf(report);
        const { unchecked, baselined } = report.summary;
        const safe = report.findings.filter((finding) => finding.fix === "safe" && finding.severity !== "info");
        const causes = new Set(safe.map((finding) => finding.cause)).size;
        byId("verdict").className = tone;
        fill(
            byId("verdict"),
            make("h2", { tabIndex: -1 }, headline),
            make("p", {}, detail, baselined > 0 && ` The baseline hides ${counted(baselined, "finding")}.`),
            unchecked > 0 &&
                make(
                    "p",
                    {},
                    `${counted(unchecked, "name")} of textures or models could be the game's own. To check ${unchecked === 1 ? "it" : "them"}, `,
                    button("add the base game", this.actions.addBase, "link"),
                    ".",
                ),
            safe.length > 0 &&
                button(
                    `Repair ${counted(causes, "problem")} and download`,
                    () => this.actions.repair(safe, null),
                    "primary",
                ),
        );
    }

    private render(): void {
        const listsModels = find("list-models", HTMLInputElement).checked;
        const words = this.search.value.toLowerCase().replaceAll("\\", "/").split(/\s+/);
        byId("causes").hidden = byId("cause-filters").hidden = listsModels;
        byId("models").hidden = !listsModels;
        const severities = new Set(SEVERITIES.filter((severity) => boxOf(severity).checked));
        const shown = listsModels
            ? this.renderModels(words)
            : this.causes.render({ severities, effect: this.effect.value, words });
        const hidden = (listsModels ? this.models.length : (this.report?.causes.length ?? 0)) - shown;
        fill(byId("filtered"), hidden > 0 && `The filters hide ${hidden.toLocaleString("en")}.`);
    }

    private renderModels(words: string[]): number {
        const list = byId("models");
        const models = this.models.filter((path) => words.every((word) => path.toLowerCase().includes(word)));
        fillInPages(list, models, MODELS_A_PAGE, (path) => {
            const findings = this.byPath.get(path) ?? [];
            const worst = SEVERITIES.find((severity) => severity !== "info" && countOf(findings, severity));
            const badge =
                worst && make("span", { className: `badge ${worst}` }, counted(countOf(findings, worst), worst));
            const row = make(
                "button",
                { type: "button" },
                badge,
                nameOf(path),
                make("span", { className: "where" }, folderOf(path)),
            );
            row.onclick = () => {
                makeCurrent(list, row);
                this.actions.showModel(path);
            };
            return make("li", {}, row);
        });
        return models.length;
    }
}
