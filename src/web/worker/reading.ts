// Reads the user's files. Each read is a slow trip to the browser's own process, and the library waits for it. So what it
// is sure to ask for is fetched beforehand, many files at once, and what has been read is kept while there is room.
import { isReadWhole } from "../paths";
import type { Contents } from "../protocol";
import type { Meter } from "./meter";

const SMALLEST_READ = 4 << 10;
const LARGEST_KEPT = 16 << 20;

const FILES_A_READ = 48;
const READS_AT_ONCE = 8;
let room = 384 << 20;

export class Reader {
    /** By their offsets. */
    private readonly stretches = new Map<number, Uint8Array>();

    constructor(readonly contents: Contents) {}

    /** Throws if the file has changed on the disk. */
    read(offset: number, size: number): Uint8Array {
        const from = offset - (offset % SMALLEST_READ);
        for (const start of [0, from]) {
            const kept = this.stretches.get(start);
            if (kept && offset + size <= start + kept.length) return kept.subarray(offset - start).subarray(0, size);
        }
        const end = Math.max(offset + size, from + SMALLEST_READ);
        const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(this.slice(from, end)));
        if (from + bytes.length < offset + size) throw new Error("The file has become shorter.");
        this.keep(from, bytes);
        return bytes.subarray(offset - from).subarray(0, size);
    }

    isStale(): boolean {
        const kept = this.stretches.get(0);
        try {
            const now = kept && new Uint8Array(new FileReaderSync().readAsArrayBuffer(this.slice(0, kept.length)));
            return Boolean(now && (now.length !== kept.length || now.some((byte, i) => byte !== kept[i])));
        } catch {
            return true;
        }
    }

    release(): void {
        for (const bytes of this.stretches.values()) room += bytes.length;
        this.stretches.clear();
    }

    slice(from: number, end: number): Blob {
        const { blob, start, size } = this.contents;
        // Making a slice costs as much as reading a small file.
        return !start && !from && end >= blob.size ? blob : blob.slice(start + from, start + Math.min(end, size));
    }

    keep(offset: number, bytes: Uint8Array): void {
        if (bytes.length >= Math.min(LARGEST_KEPT, room)) return;
        room += (this.stretches.get(offset)?.length ?? 0) - bytes.length;
        this.stretches.set(offset, bytes);
    }
}

/** Of an image only the header is read, and only if it is used. Fetching all headers costs more than waiting for those. */
const isWanted = (path: string, { start, size, refusal }: Contents): boolean =>
    isReadWhole(path) && !start && !refusal && size < LARGEST_KEPT;

/** Many files make one blob, and so one trip. If any of them fails, they are left for `read`, which tells which. */
async function fetchTogether(readers: Reader[]): Promise<void> {
    const joined = new Blob(readers.map((reader) => reader.slice(0, Infinity)));
    const bytes = joined.size < room && (await joined.arrayBuffer().catch(() => null));
    if (!bytes || bytes.byteLength !== readers.reduce((sum, { contents }) => sum + contents.size, 0)) return;
    let offset = 0;
    for (const reader of readers)
        reader.keep(0, new Uint8Array(bytes).subarray(offset, (offset += reader.contents.size)));
}

export async function fetchAhead(readers: ReadonlyMap<string, Reader>, meter: Meter): Promise<void> {
    const wanted = [...readers].filter(([path, { contents }]) => isWanted(path, contents)).map(([, reader]) => reader);
    let next = 0;
    const work = async () => {
        while (next < wanted.length) {
            meter.step(() => "Reading", next, wanted.length);
            await fetchTogether(wanted.slice(next, (next += FILES_A_READ)));
        }
    };
    await Promise.all(Array.from({ length: READS_AT_ONCE }, work));
}
