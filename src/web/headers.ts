// The library reads an image's header when a model names it, and waits for the browser each time. While the worker reads
// the other files and detects the game, this thread is idle, so it reads as many headers as it can until the check starts.
import type { Contents, Files, Update } from "./protocol";

const HEADER_SIZE = 256;
const FILES_A_READ = 24;
const READS_AT_ONCE = 3;

/** Many TGA files are previews of maps and the like, whose headers nothing asks for. */
const isLikelyUsed = (path: string): boolean => /\.dds$/i.test(path);

export class Headers {
    private due: [string, Contents][] = [];
    private read: [string, Contents, Uint8Array][] = [];

    start(update: Update): void {
        for (const [path, contents] of update)
            if (contents && isLikelyUsed(path) && contents.size >= HEADER_SIZE && !contents.refusal)
                this.due.push([path, contents]);
        for (let i = 0; i < READS_AT_ONCE; i++) setTimeout(() => void this.work());
    }

    /** Gives those that have been read, of the files that are still the same. The rest is left to the worker. */
    end(files: Files): Map<string, Uint8Array> {
        const current = this.read.filter(([path, contents]) => files.get(path) === contents);
        [this.due, this.read] = [[], []];
        return new Map(current.map(([path, , bytes]) => [path, bytes]));
    }

    private async work(): Promise<void> {
        while (this.due.length) {
            const batch = this.due.splice(0, FILES_A_READ);
            const joined = new Blob(batch.map(([, { blob, start }]) => blob.slice(start, start + HEADER_SIZE)));
            const bytes = await joined.arrayBuffer().catch(() => null);
            if (bytes?.byteLength !== batch.length * HEADER_SIZE) continue;
            for (const [i, file] of batch.entries())
                this.read.push([...file, new Uint8Array(bytes, i * HEADER_SIZE, HEADER_SIZE)]);
        }
    }
}
