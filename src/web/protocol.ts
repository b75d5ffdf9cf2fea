// What the page and its worker say to each other. A worker does one job, and is then thrown away with its memory.

/** A stretch of a file on the user's disk. Nothing is read until the library asks for it. */
export interface Contents {
    blob: Blob;
    start: number;
    size: number;
    /** Why it is not to be read. Its name still answers references. */
    refusal?: string;
}

export type Files = ReadonlyMap<string, Contents>;

/** As `w3dlint_set` takes it. */
export type Option = readonly [name: string, value?: string];

export interface RunJob {
    kind: "run";
    files: Files;
    options: readonly Option[];
    /** Without one, the output is whatever the options ask for. */
    format?: string;
    /** Files to hand back if the run changes them. */
    readBack?: readonly string[];
    /** The paths of those files that tell the game. One job detects and checks, so that they are read once. */
    detectIn?: ReadonlySet<string>;
}

export interface RunResult {
    output: Uint8Array<ArrayBuffer>;
    notices: string[];
    files: Map<string, Blob>;
    game?: string;
}

export interface ListJob {
    kind: "list";
    archives: Files;
}

export interface Member {
    archive: string;
    name: string;
    start: number;
    size: number;
}

export type Job = RunJob | ListJob;

export interface Progress {
    activity: string;
    done: number;
    /** 0 if it is not known. */
    total: number;
    unit?: string;
}

export interface Order {
    module: WebAssembly.Module;
    job: Job;
}

export type Reply =
    | { kind: "progress"; progress: Progress }
    | { kind: "done"; result: RunResult | Member[] }
    | { kind: "out-of-memory" }
    | { kind: "failed"; message: string };
