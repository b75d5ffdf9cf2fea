// Gives each job a worker of its own. Ending the worker cancels the job, and returns its memory.
import wasm from "w3dlint.wasm";
import workerSource from "worker.txt";

import { isReadWhole } from "./paths";
import type { Files, Job, Member, Order, Progress, Reply, RunJob, RunResult } from "./protocol";

export interface Watch {
    signal: AbortSignal;
    onProgress?: (progress: Progress) => void;
}

class OutOfMemory extends Error {}

/** Smaller files cannot be what filled the memory. */
const LARGE_FILE = 16 << 20;

const workerAddress = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
let compiled: Promise<WebAssembly.Module> | undefined;

async function perform(job: Job, { signal, onProgress }: Watch): Promise<RunResult | Member[]> {
    const module = await (compiled ??= WebAssembly.compile(wasm));
    signal.throwIfAborted();
    const worker = new Worker(workerAddress);
    const over = new AbortController();
    try {
        return await new Promise((resolve, reject) => {
            const cancel = () => {
                reject(new Error("Cancelled."));
            };
            signal.addEventListener("abort", cancel, { signal: over.signal });
            worker.onerror = () => {
                reject(new Error("The browser stopped the check."));
            };
            worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
                if (reply.kind === "progress") onProgress?.(reply.progress);
                else if (reply.kind === "done") resolve(reply.result);
                else if (reply.kind === "failed") reject(new Error(reply.message));
                else reject(new OutOfMemory("The browser ran out of memory. Add fewer files, or use the program."));
            };
            worker.postMessage({ module, job } satisfies Order);
        });
    } finally {
        over.abort();
        worker.terminate();
    }
}

function withoutLargest(files: Files): Files | undefined {
    const [largest] = [...files]
        .filter(([path, { size }]) => size >= LARGE_FILE && isReadWhole(path))
        .sort(([, a], [, b]) => b.size - a.size);
    if (!largest) return undefined;
    const [path, contents] = largest;
    const refusal = "it is too large for this browser's memory; the w3dlint program can check it";
    return new Map(files).set(path, { ...contents, size: 1, refusal });
}

/** When memory runs out, it starts again without the largest file, so that the rest is still checked. */
export async function run(job: Omit<RunJob, "kind">, watch: Watch): Promise<RunResult> {
    try {
        return (await perform({ kind: "run", ...job }, watch)) as RunResult;
    } catch (error) {
        const files = error instanceof OutOfMemory && withoutLargest(job.files);
        if (!files) throw error;
        return run({ ...job, files }, watch);
    }
}

export async function listMembers(archives: Files, watch: Watch): Promise<Member[]> {
    return archives.size ? ((await perform({ kind: "list", archives }, watch)) as Member[]) : [];
}
