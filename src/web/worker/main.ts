// The worker: does one job with the library, away from the page's thread.
import type { Order, Progress, Reply } from "../protocol";
import { Library, OutOfMemory } from "./library";

const PROGRESS_INTERVAL_MS = 50;
let lastTold = 0;

function reply(message: Reply, transfer: Transferable[] = []): void {
    postMessage(message, transfer);
}

function tell(progress: Progress): void {
    if (performance.now() - lastTold < PROGRESS_INTERVAL_MS && progress.done < progress.total) return;
    lastTold = performance.now();
    reply({ kind: "progress", progress });
}

onmessage = ({ data: { module, job } }: MessageEvent<Order>) => {
    try {
        const library = new Library(module, tell);
        const result = job.kind === "run" ? library.run(job) : library.list(job.archives);
        reply({ kind: "done", result }, "output" in result ? [result.output.buffer] : []);
    } catch (error) {
        if (error instanceof OutOfMemory) reply({ kind: "out-of-memory" });
        else reply({ kind: "failed", message: error instanceof Error ? error.message : String(error) });
    }
};
