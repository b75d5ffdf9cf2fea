// A list of causes in the library's order, each of which opens to its advice, its places and its explanation.
import { button, counted, fill, fillInPages, make, makeCurrent, prose } from "../dom";
import { nameOf } from "../paths";
import { type Cause, type Effect, type Finding, grouped, type Report, sentenceOf, type Severity } from "../report";
import { explain } from "../tasks";
import { messageOf } from "./activity";

export interface CauseActions {
    /** The findings are all in one file. None clears the marks. */
    show: (findings: Finding[]) => void;
    repair?: (findings: Finding[], rule: string) => void;
}

export interface Filter {
    severities: ReadonlySet<string>;
    effect: string;
    words: readonly string[];
}

interface Entry {
    cause: Cause;
    findings: Finding[];
    searched: string;
}

export const SEVERITY_NAMES: Record<Severity, string> = { error: "error", warning: "warning", info: "note" };

export const EFFECT_NAMES: Record<Effect, string> = {
    crash: "Crashes the game",
    missing: "Something is not drawn",
    gameplay: "Changes gameplay",
    cosmetic: "Looks wrong",
    tools: "Only tools mind",
};

const CAUSES_A_PAGE = 60;
const PLACES_A_PAGE = 8;

/** After its first line, the library's text has titles at the margin and their paragraphs indented. */
function explanationOf(rule: string): HTMLElement {
    const text = make("dl");
    const details = make(
        "details",
        { className: "explanation" },
        make("summary", {}, "Why this matters ", make("code", {}, rule)),
        text,
    );
    const paragraphOf = (block: string) => {
        const [title = "", ...lines] = block.split("\n");
        return [make("dt", {}, title), make("dd", {}, ...prose(lines.map((line) => line.trim()).join(" ")))];
    };
    details.ontoggle = () => {
        details.ontoggle = null;
        explain(rule, { signal: new AbortController().signal }).then(
            (explained) => fill(text, ...explained.trim().split("\n\n").slice(1).flatMap(paragraphOf)),
            (error: unknown) => fill(text, messageOf(error)),
        );
    };
    return details;
}

export class CauseList {
    private entries: Entry[] = [];

    constructor(
        private readonly list: HTMLElement,
        private readonly actions: CauseActions,
    ) {}

    set(report: Report | null): void {
        const groups = grouped(report?.findings ?? [], (finding) => finding.cause);
        this.entries = (report?.causes ?? []).map((cause, index) => {
            const findings = groups.get(index) ?? [];
            const texts = [cause.rule, cause.message, ...findings.flatMap((one) => [one.path, sentenceOf(one)])];
            return { cause, findings, searched: texts.join("\n").toLowerCase() };
        });
    }

    /** Returns how many pass. */
    render(filter?: Filter): number {
        const passes = ({ cause, searched }: Entry) =>
            !filter ||
            (filter.severities.has(cause.severity) &&
                (!filter.effect || filter.effect === cause.effect) &&
                filter.words.every((word) => searched.includes(word)));
        const entries = this.entries.filter(passes);
        fillInPages(this.list, entries, CAUSES_A_PAGE, (entry) => this.rowOf(entry));
        return entries.length;
    }

    /** Returns whether there is one. */
    openFirst(): boolean {
        const head = this.list.querySelector<HTMLElement>(".head");
        head?.click();
        return Boolean(head);
    }

    private rowOf(entry: Entry): HTMLElement {
        const { cause, findings } = entry;
        const files = new Set(findings.map((finding) => finding.path));
        const [first = cause.path] = files;
        const head = make(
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
                files.size === 1 && findings.length > 1 && ` · ${findings.length.toLocaleString("en")} of this kind`,
                cause.used === false && " · not used by the game data",
            ),
        );
        const row = make("li", { className: "cause" }, head);
        head.onclick = ({ isTrusted }) => {
            const wasOpen = head.ariaExpanded === "true";
            this.list.querySelector(".body")?.remove();
            this.list.querySelector(".head[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
            if (wasOpen) {
                this.actions.show([]);
                return;
            }
            head.ariaExpanded = "true";
            row.append(this.bodyOf(entry));
            // The cause that closed may have been above this one, which then moved up out of sight.
            if (isTrusted) for (const part of [row, head]) part.scrollIntoView({ block: "nearest" });
            this.actions.show(findings.filter((finding) => finding.path === first));
        };
        return row;
    }

    private bodyOf({ cause, findings }: Entry): HTMLElement {
        const places = make("ul", { className: "rows places" });
        fillInPages(places, findings, PLACES_A_PAGE, (finding) => {
            const where = finding.line ? `${finding.path}, line ${String(finding.line)}` : finding.path;
            const place = make(
                "button",
                { type: "button" },
                make("span", { className: "where" }, where),
                findings.length > 1 && sentenceOf(finding),
            );
            place.onclick = () => {
                makeCurrent(places, place);
                this.actions.show([finding]);
            };
            return make("li", {}, place);
        });
        const { repair } = this.actions;
        const repairable = findings.filter((finding) => finding.fix && finding.rule === cause.rule);
        const isUnsafe = repairable.some((finding) => finding.fix === "unsafe");
        return make(
            "div",
            { className: "body" },
            make("p", {}, ...prose(findings[0]?.advice ?? "")),
            repair &&
                isUnsafe &&
                make(
                    "p",
                    { className: "hint" },
                    "This repair discards something or changes its meaning. Look at the result before you use it.",
                ),
            repair &&
                repairable.length > 0 &&
                button(isUnsafe ? "Repair anyway and download" : "Repair this and download", () =>
                    repair(repairable, cause.rule),
                ),
            (findings.length > 1 || findings.some((one) => one.line ?? one.path.includes("/"))) && places,
            explanationOf(cause.rule),
        );
    }
}
