// A list of causes in the library's order, each of which opens to its advice, its edits, its places and its explanation.
import { adviceOf, plain } from "../advice";
import { button, type Child, counted, fill, fillInPages, make, makeCurrent, prose, numeral } from "../dom";
import { nameOf } from "../paths";
import type { Cause, Finding, Report } from "../report";
import { EFFECT_NAMES, grouped, placeOf, sentenceOf, SEVERITY_NAMES } from "../report";
import { messageOf } from "./activity";

export interface CauseActions {
    /** The findings are all in one file. None clears the marks. */
    show: (findings: Finding[], turns: boolean) => void;
    explain: (rule: string) => Promise<string>;
    /** The buttons that mend a finding. `all` are those of its cause. */
    offer?: (finding: Finding, all: Finding[]) => Child[];
}

export interface Filter {
    severities: ReadonlySet<string>;
    effect: string;
    /** Whether a finding is among those that are sought. */
    seeks?: (finding: Finding, cause: Cause) => boolean;
}

export interface Entry {
    cause: Cause;
    /** Those that were sought come first. */
    findings: Finding[];
}

const CAUSES_A_PAGE = 60;
const PLACES_A_PAGE = 8;

/** The same in the next check, although numbers in its message may have changed. */
const keyOf = ({ rule, path, message }: Cause): string => `${rule} ${path} ${message.replace(/\b\d+\b/g, "")}`;

/** After its first line, the library's text has titles at the margin and their paragraphs indented. */
function explanationOf(rule: string, explain: CauseActions["explain"]): HTMLElement {
    const text = make("dl");
    const summary = make("summary", {}, "Why this matters ", make("code", {}, rule));
    const details = make("details", { className: "explanation" }, summary, text);
    const paragraphOf = (block: string) => {
        const [title = "", ...lines] = block.split("\n");
        const words = lines.map((line) => line.trim()).join(" ");
        return plain(words) ? [make("dt", {}, title), make("dd", {}, ...prose(words))] : [];
    };
    details.ontoggle = () => {
        details.ontoggle = null;
        explain(rule).then(
            (explained) => fill(text, ...explained.trim().split("\n\n").slice(1).flatMap(paragraphOf)),
            (error: unknown) => fill(text, messageOf(error)),
        );
    };
    return details;
}

function headOf({ cause, findings }: Entry): HTMLButtonElement {
    const files = new Set(findings.map((finding) => finding.path));
    const [first = cause.path] = files;
    return make(
        "button",
        { type: "button", className: "head", ariaExpanded: "false" },
        make(
            "span",
            { className: "tags" },
            make("span", { className: `badge ${cause.severity}` }, SEVERITY_NAMES[cause.severity]),
            make("span", { className: "effect" }, EFFECT_NAMES[cause.effect]),
            cause.fix && make("span", { className: "repairable" }, "Repairable"),
        ),
        make("span", { className: "text" }, cause.message),
        make(
            "span",
            { className: "where", title: first },
            nameOf(first),
            files.size > 1 && ` and ${counted(files.size - 1, "more file")}`,
            files.size === 1 && findings.length > 1 && ` · ${numeral(findings.length)} of this kind`,
            cause.used === false && " · not used by the game data",
        ),
    );
}

export class CauseList {
    /** Those that pass the filter. */
    shown: Entry[] = [];
    private entries: Entry[] = [];
    private readonly rows = new Map<Entry, HTMLElement>();
    private openKey = "";

    constructor(
        private readonly list: HTMLElement,
        private readonly actions: CauseActions,
    ) {}

    set(report: Report | null): void {
        const groups = grouped(report?.findings ?? [], (finding) => finding.cause);
        this.entries = (report?.causes ?? []).map((cause, index) => ({ cause, findings: groups.get(index) ?? [] }));
    }

    /** The cause that was open stays so. */
    render(filter?: Filter): void {
        this.shown = this.entries.flatMap(({ cause, findings }) => {
            const passes =
                !filter || (filter.severities.has(cause.severity) && [cause.effect, ""].includes(filter.effect));
            const groups = grouped(passes ? findings : [], (finding) => filter?.seeks?.(finding, cause) ?? true);
            const sought = groups.get(true);
            return sought ? [{ cause, findings: [...sought, ...(groups.get(false) ?? [])] }] : [];
        });
        const open = this.shown.find(({ cause }) => keyOf(cause) === this.openKey);
        this.draw(open);
        if (open) this.expand(open);
    }

    close(): void {
        this.openKey = "";
        this.list.querySelector(".body")?.remove();
        this.list.querySelector(".head[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
    }

    /** The cause of a finding, or else the first. Returns whether the list has it. */
    open(wanted?: Finding): boolean {
        const entry = this.shown.find(({ findings }) => !wanted || findings.includes(wanted));
        if (!entry) return false;
        if (!this.rows.has(entry)) this.draw(entry);
        this.choose(entry, Boolean(wanted), wanted);
        return true;
    }

    /** With as many rows as it takes to reach one. */
    private draw(reached?: Entry): void {
        this.rows.clear();
        const size = Math.max(CAUSES_A_PAGE, reached ? this.shown.indexOf(reached) + 1 : 0);
        fillInPages(this.list, this.shown, size, (entry) => {
            const head = headOf(entry);
            const row = make("li", { className: "cause" }, head);
            this.rows.set(entry, row);
            head.onclick = () => {
                if (head.ariaExpanded !== "true") {
                    this.choose(entry, true);
                    return;
                }
                this.close();
                this.actions.show([], false);
            };
            return row;
        });
    }

    private choose(entry: Entry, scrolls: boolean, lead = entry.findings[0]): void {
        const row = this.expand(entry, lead);
        // The cause that closed may have been above this one, which then moved up out of sight.
        if (scrolls) for (const part of [row, row?.firstElementChild]) part?.scrollIntoView({ block: "nearest" });
        this.actions.show(
            entry.findings.filter(({ path }) => path === lead?.path).sort((a, b) => +(b === lead) - +(a === lead)),
            true,
        );
    }

    private expand(entry: Entry, lead = entry.findings[0]): HTMLElement | undefined {
        this.close();
        this.openKey = keyOf(entry.cause);
        const row = this.rows.get(entry);
        row?.firstElementChild?.setAttribute("aria-expanded", "true");
        if (lead) row?.append(this.bodyOf(entry, lead));
        return row;
    }

    private bodyOf({ cause, findings }: Entry, lead: Finding): HTMLElement {
        const advice = make("p");
        const offers = make("div", { className: "buttons offers" });
        const advise = (finding: Finding) => {
            fill(advice, ...prose(adviceOf(finding)));
            fill(offers, ...(this.actions.offer?.(finding, findings) ?? []));
        };
        advise(lead);
        const places = make("ul", { className: "rows places" });
        fillInPages(places, findings, PLACES_A_PAGE, (finding) => {
            const place = button("", () => {
                makeCurrent(places, place);
                advise(finding);
                this.actions.show([finding], true);
            });
            fill(
                place,
                make("span", { className: "where" }, placeOf(finding)),
                findings.length > 1 && sentenceOf(finding),
            );
            return make("li", {}, place);
        });
        return make(
            "div",
            { className: "body" },
            advice,
            offers,
            (findings.length > 1 || findings.some((one) => one.line ?? one.path.includes("/"))) && places,
            explanationOf(cause.rule, this.actions.explain),
        );
    }
}
