// The fields of the JSON report that the page uses. docs/reports.md describes them.

export type Severity = "error" | "warning" | "info";
export type Effect = "crash" | "missing" | "gameplay" | "cosmetic" | "tools";
export type Fix = "safe" | "unsafe" | null;

/** Each of the options takes the value. */
export interface Suggestion {
    purpose: string;
    options: string[];
    value: string;
    path: string | null;
}

export interface Finding {
    path: string;
    rule: string;
    severity: Severity;
    object: string | null;
    line: number | null;
    message: string;
    advice: string;
    fix: Fix;
    subject: { kind: string; name: string } | null;
    elements: {
        mesh?: string;
        triangles?: number[];
        vertices?: number[];
        bones?: string[];
        names?: string[];
        triangle_count?: number;
        vertex_count?: number;
    };
    cause: number;
    edit?: Suggestion;
    meant?: string;
}

export interface Cause {
    rule: string;
    severity: Severity;
    effect: Effect;
    used: boolean | null;
    path: string;
    message: string;
    fix: Fix;
}

export interface Repair {
    path: string;
    changes: string[];
    dropped_because: string | null;
    rebuild_index: boolean;
}

export interface Report {
    summary: { files: number; unchecked: number; incomplete: number; baselined: number };
    findings: Finding[];
    causes: Cause[];
    repairs: Repair[];
    failures: { path: string; message: string }[];
}

export const SEVERITIES: Severity[] = ["error", "warning", "info"];
export const SEVERITY_NAMES: Record<Severity, string> = { error: "error", warning: "warning", info: "note" };

export const EFFECT_NAMES: Record<Effect, string> = {
    crash: "Crashes the game",
    missing: "Something is not drawn",
    gameplay: "Changes gameplay",
    cosmetic: "Looks wrong",
    tools: "Only tools mind",
};

export const countOf = (items: readonly { severity: Severity }[], severity: Severity): number =>
    items.filter((item) => item.severity === severity).length;

export const placeOf = ({ path, line }: Finding): string => (line ? `${path}, line ${String(line)}` : path);

export function grouped<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
    const groups = new Map<Key, Item[]>();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group) group.push(item);
        else groups.set(keyOf(item), [item]);
    }
    return groups;
}

/** The report with only these of its causes, counted as the library would count them. */
export function narrowed(report: Report, causes: Cause[]): Report {
    const numbers = new Map(causes.map((cause, number) => [cause, number]));
    const renumbered = report.causes.map((cause) => numbers.get(cause));
    const findings = report.findings.flatMap((finding) => {
        const cause = renumbered[finding.cause];
        return cause === undefined ? [] : [{ ...finding, cause }];
    });
    const fixable = (items: (Finding | Cause)[], kind: Fix) =>
        items.filter(({ fix, severity }) => fix === kind && severity !== "info").length;
    const counts = {
        errors: countOf(findings, "error"),
        warnings: countOf(findings, "warning"),
        infos: countOf(findings, "info"),
        causes: causes.length,
        fixable_causes: fixable(causes, "safe"),
        fixable: fixable(findings, "safe"),
        fixable_unsafely: fixable(findings, "unsafe"),
    };
    return { ...report, summary: { ...report.summary, ...counts }, findings, causes };
}

export function sentenceOf(finding: Finding): string {
    return finding.object ? `${finding.object}: ${finding.message}` : finding.message;
}
