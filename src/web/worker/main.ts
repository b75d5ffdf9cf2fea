// The worker: keeps the library's workspace, and does one job at a time with it, away from the page's thread.
import type { Job, Reply } from "../protocol";
import { Library, OutOfMemory, Refusal } from "./library";
import { Meter } from "./meter";

function reply(message: Reply, transfer: Transferable[] = []): void {
    postMessage(message, transfer);
}

const meter = new Meter((progress) => reply({ kind: "progress", progress }));
let library: Library | undefined;

onmessage = async ({ data: { module, update, task } }: MessageEvent<Job>) => {
    try {
        library ??= new Library(module, meter);
        const detects = task.kind === "run" && task.options.some(([name]) => name === "detect-game");
        await library.update(update, detects);
        const result = task.kind === "list" ? library.list(task.archive) : library.run(task);
        reply({ kind: "done", result }, "output" in result ? [result.output.buffer] : []);
    } catch (error) {
        const message = error instanceof Error ? error.message : String(error);
        if (error instanceof OutOfMemory) reply({ kind: "out-of-memory" });
        else reply({ kind: error instanceof Refusal ? "refused" : "crashed", message });
    }
};
