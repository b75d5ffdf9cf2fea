// The fields of the JSON report that the page uses. docs/reports.md describes them.

export type Severity = "error" | "warning" | "info";
export type Effect = "crash" | "missing" | "gameplay" | "cosmetic" | "tools";
export type Fix = "safe" | "unsafe" | null;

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

export function parseReport(json: Uint8Array): Report {
    return JSON.parse(new TextDecoder().decode(json)) as Report;
}

export function grouped<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
    const groups = new Map<Key, Item[]>();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group) group.push(item);
        else groups.set(keyOf(item), [item]);
    }
    return groups;
}

export function sentenceOf(finding: Finding): string {
    return finding.object ? `${finding.object}: ${finding.message}` : finding.message;
}
