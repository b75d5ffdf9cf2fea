// The worker: does one job with the library, away from the page's thread.
import type { Job, Member, Order, Reply, RunResult } from "../protocol";
import { Library, OutOfMemory } from "./library";
import { Meter } from "./meter";

function reply(message: Reply, transfer: Transferable[] = []): void {
    postMessage(message, transfer);
}

function perform(module: WebAssembly.Module, job: Job): RunResult | Member[] {
    const libraryFor = (activity: string) =>
        new Library(module, new Meter(activity, (progress) => reply({ kind: "progress", progress })));
    if (job.kind === "list") return libraryFor("Opening the archives").list(job.archives);
    const { detectIn } = job;
    if (!detectIn) return libraryFor("Reading").run(job);
    const { output } = libraryFor("Detecting the game").run({
        kind: "run",
        files: new Map([...job.files].filter(([path]) => detectIn.has(path))),
        options: [["no-config"], ["detect-game"]],
    });
    const game = new TextDecoder().decode(output).trim();
    return { ...libraryFor("Reading").run({ ...job, options: [["game", game], ...job.options] }), game };
}

onmessage = ({ data: { module, job } }: MessageEvent<Order>) => {
    try {
        const result = perform(module, job);
        reply({ kind: "done", result }, "output" in result ? [result.output.buffer] : []);
    } catch (error) {
        if (error instanceof OutOfMemory) reply({ kind: "out-of-memory" });
        else reply({ kind: "failed", message: error instanceof Error ? error.message : String(error) });
    }
};
