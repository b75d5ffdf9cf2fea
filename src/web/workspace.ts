// The page's side of the worker. It sends only the files that differ from the last job's, so the library keeps what it
// has learned of the others. WebAssembly cannot be interrupted, so cancelling ends the worker, and the next starts afresh.
import wasm from "w3dlint.wasm";
import workerSource from "worker.txt";

import { isReadWhole } from "./paths";
import type { Contents, Files, Job, Member, Reply, RunResult, RunTask, Update, Watch } from "./protocol";
import { updateBetween } from "./protocol";

class OutOfMemory extends Error {}

/** Smaller files cannot be what filled the memory. */
const LARGE_FILE = 16 << 20;
const TOO_LARGE = "it is too large for this browser's memory";

const workerAddress = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
const compiled = WebAssembly.compile(wasm);

export class Workspace {
    private worker = new Worker(workerAddress);
    /** What the worker has. Null stands for a file that a run has changed there. */
    private held: Update = new Map();
    private readonly standIns = new WeakMap<Contents, Contents>();
    private queue: Promise<unknown> = Promise.resolve();
    private abandon: (() => void) | null = null;

    /** A job whose signal is aborted before its turn is skipped. */
    async run(files: Files, task: Omit<RunTask, "kind">, watch: Watch): Promise<RunResult> {
        try {
            return (await this.enqueue(files, { kind: "run", ...task }, watch)) as RunResult;
        } catch (error) {
            if (error instanceof OutOfMemory && this.leaveOutLargest(files)) return this.run(files, task, watch);
            throw error;
        }
    }

    /** An archive that cannot be read has no members here. The check says why. */
    async list(files: Files, archive: string, watch: Watch): Promise<Member[]> {
        return (await this.enqueue(files, { kind: "list", archive }, watch)) as Member[];
    }

    /** Ends the job that is running, and frees all memory. */
    restart(): void {
        this.worker.terminate();
        this.worker = new Worker(workerAddress);
        this.held = new Map();
        this.abandon?.();
    }

    private enqueue(files: Files, task: Job["task"], watch: Watch): Promise<RunResult | Member[]> {
        const result = this.queue.then(() => compiled).then((module) => this.perform(module, files, task, watch));
        this.queue = result.catch(() => undefined);
        return result;
    }

    private perform(module: WebAssembly.Module, files: Files, task: Job["task"], { signal, onProgress }: Watch) {
        signal.throwIfAborted();
        const wanted = new Map<string, Contents>();
        for (const [path, contents] of files) wanted.set(path, this.standIns.get(contents) ?? contents);
        const update = updateBetween(this.held, wanted);
        this.held = wanted;
        return new Promise<RunResult | Member[]>((resolve, reject) => {
            const crash = (error: Error) => {
                reject(error);
                this.restart();
            };
            this.abandon = () => reject(new Error("Cancelled."));
            this.worker.onerror = () => crash(new Error("The browser stopped the check."));
            this.worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
                if (reply.kind === "progress") onProgress?.(reply.progress);
                else if (reply.kind === "refused") reject(new Error(reply.message));
                else if (reply.kind === "crashed") crash(new Error(reply.message));
                else if (reply.kind === "out-of-memory")
                    crash(new OutOfMemory("The browser ran out of memory. Start over with fewer files."));
                else {
                    if ("changed" in reply.result)
                        for (const path of reply.result.changed.keys()) this.held.set(path, null);
                    resolve(reply.result);
                }
            };
            this.worker.postMessage({ module, update, task } satisfies Job);
        });
    }

    /** So that the rest is still checked. Returns whether there is such a file. */
    private leaveOutLargest(files: Files): boolean {
        const [largest] = [...files]
            .filter(([path, contents]) => contents.size >= LARGE_FILE && isReadWhole(path))
            .map(([, contents]) => contents)
            .filter((contents) => !this.standIns.has(contents))
            .sort((a, b) => b.size - a.size);
        if (largest) this.standIns.set(largest, { ...largest, size: 1, refusal: TOO_LARGE });
        return Boolean(largest);
    }
}
