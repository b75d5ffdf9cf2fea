// Reads the user's files. Each read is a slow trip to the browser's own process, so a small file is read only once.
import type { Contents } from "../protocol";

const SMALL_FILE = 512 << 10;
const kept = new Map<Blob, Uint8Array>();
let room = 256 << 20;

const read = (blob: Blob) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

export function bytesOf({ blob, start }: Contents, offset: number, size: number): Uint8Array {
    if (!kept.has(blob) && blob.size <= Math.min(SMALL_FILE, room)) {
        kept.set(blob, read(blob));
        room -= blob.size;
    }
    const from = start + offset;
    return kept.get(blob)?.subarray(from, from + size) ?? read(blob.slice(from, from + size));
}

export function holds(contents: Contents | undefined, bytes: Uint8Array): boolean {
    return contents?.size === bytes.length && bytesOf(contents, 0, contents.size).every((byte, i) => byte === bytes[i]);
}
