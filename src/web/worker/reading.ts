// Reads the user's files. Each read is a slow trip to the browser's own process, and the library waits for it. So what it
// is sure to ask for is fetched beforehand, many files at once, and what has been read is kept while there is room.
import { isReadWhole } from "../paths";
import type { Contents } from "../protocol";
import type { Meter } from "./meter";

const SMALLEST_READ = 4 << 10;
const HEADER_SIZE = 256;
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

/**
 * How much of a file the library is likely to ask for. Of an image that is the header, and only if it is used, which
 * most DDS files are. Many TGA files are previews of maps and the like, so it costs less to wait for those that are.
 */
function sizeWanted(path: string, { start, size, refusal }: Contents): number {
    if (start || refusal) return 0;
    if (isReadWhole(path)) return size < LARGEST_KEPT ? size : 0;
    return /\.dds$/i.test(path) ? Math.min(size, HEADER_SIZE) : 0;
}

/** Many files make one blob, and so one trip. If any of them fails, they are left for `read`, which tells which. */
async function fetchTogether(parts: (readonly [Reader, size: number])[]): Promise<void> {
    const joined = new Blob(parts.map(([reader, size]) => reader.slice(0, size)));
    const bytes = joined.size < room && (await joined.arrayBuffer().catch(() => null));
    if (!bytes || bytes.byteLength !== parts.reduce((sum, [, size]) => sum + size, 0)) return;
    let offset = 0;
    for (const [reader, size] of parts) reader.keep(0, new Uint8Array(bytes).subarray(offset, (offset += size)));
}

export async function fetchAhead(readers: readonly [path: string, Reader][], meter: Meter): Promise<void> {
    const wanted = readers
        .map(([path, reader]) => [reader, sizeWanted(path, reader.contents)] as const)
        .filter(([, size]) => size);
    let next = 0;
    const work = async () => {
        while (next < wanted.length) {
            meter.step(() => "Reading", next, wanted.length);
            await fetchTogether(wanted.slice(next, (next += FILES_A_READ)));
        }
    };
    await Promise.all(Array.from({ length: READS_AT_ONCE }, work));
}
