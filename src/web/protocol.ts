// What the page and its worker say to each other. The worker keeps one workspace, and each job brings it up to date.

/** A stretch of a file on the user's disk, or of bytes in memory. A file that changes gets another of these. */
export interface Contents {
    readonly blob: Blob;
    readonly start: number;
    readonly size: number;
    /** Why it is not to be read. Its name still answers references. */
    readonly refusal?: string;
}

export type Files = ReadonlyMap<string, Contents>;

/** What some paths hold now. Null stands for a file that is gone. */
export type Update<Kind = Contents> = Map<string, Kind | null>;

/** As `w3dlint_set` takes it. */
export type Option = readonly [name: string, value?: string];

export interface RunTask {
    kind: "run";
    options: readonly Option[];
    /** Without one, the output is whatever the options ask for. */
    format?: string;
    /** A check is held against the last one of the same series. */
    series?: string;
}

/** Indexes of findings: in this check, and in the last one. */
export interface NewsIndexes {
    broken: number[];
    mended: number[];
}

export interface RunResult {
    output: Uint8Array<ArrayBuffer>;
    notices: string[];
    changed: Update<Blob>;
    /** Those of them that the disk no longer has as the library read them. */
    stale: string[];
    /** Of a series: the files that were checked, each with whether that was in full. */
    checked: Map<string, boolean>;
    news?: NewsIndexes;
}

export interface ListTask {
    kind: "list";
    archive: string;
}

export interface Member {
    name: string;
    start: number;
    size: number;
}

export interface Job {
    module: WebAssembly.Module;
    update: Update;
    task: RunTask | ListTask;
}

export interface Progress {
    activity: string;
    done: number;
    /** 0 if it is not known. */
    total: number;
}

export interface Watch {
    signal: AbortSignal;
    onProgress?: (progress: Progress) => void;
}

/** After the last two, the worker is of no more use. */
export type Reply =
    | { kind: "progress"; progress: Progress }
    | { kind: "done"; result: RunResult | Member[] }
    | { kind: "refused"; message: string }
    | { kind: "crashed"; message: string }
    | { kind: "out-of-memory" };

export const whole = (blob: Blob): Contents => ({ blob, start: 0, size: blob.size });

export const blobOf = ({ blob, start, size }: Contents): Blob => blob.slice(start, start + size);

/** A copy that outlasts the file on the disk. */
export async function inMemory(contents: Contents): Promise<Contents> {
    return whole(new Blob([await blobOf(contents).arrayBuffer()]));
}

export async function areEqual(a: Contents | null, b: Contents | null): Promise<boolean> {
    if (!a || !b || a.size !== b.size || a.refusal || b.refusal) return !a && !b;
    const read = async (contents: Contents) => new Uint8Array(await blobOf(contents).arrayBuffer());
    return Promise.all([read(a), read(b)]).then(
        ([first, second]) => first.every((byte, i) => byte === second[i]),
        () => false,
    );
}

export function applyUpdate<Kind>(files: Map<string, Kind>, update: Iterable<[string, Kind | null]>): typeof files {
    for (const [path, contents] of update) {
        if (contents) files.set(path, contents);
        else files.delete(path);
    }
    return files;
}

/** The update that leads from one to the other, with what is gone first. */
export function updateBetween(before: ReadonlyMap<string, Contents | null>, after: Files): Update {
    const update: Update = new Map();
    for (const path of before.keys()) if (!after.has(path)) update.set(path, null);
    for (const [path, contents] of after) if (before.get(path) !== contents) update.set(path, contents);
    return update;
}
