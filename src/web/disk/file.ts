// A file of the user's. What the browser hands over is a snapshot: it cannot be read once the file has changed.
import { areEqual, type Contents } from "../protocol";

export interface DiskFile {
    readonly contents: Contents;
    /** Tells it from another version. */
    readonly stamp: string;
    /** Takes a new snapshot, where the browser allows that. */
    readonly again?: () => Promise<File>;
}

export type DiskFiles = Map<string, DiskFile>;

const LOST = "lost";

export function diskFile(file: File, again?: () => Promise<File>): DiskFile {
    const { size, lastModified } = file;
    return { contents: { blob: file, start: 0, size }, stamp: `${String(size)} ${String(lastModified)}`, again };
}

export const isLost = (file: DiskFile): boolean => file.stamp === LOST;

/** It keeps its name, and says why it cannot be read. */
export function lost({ contents, again }: DiskFile): DiskFile {
    const refusal = "it has changed or gone since you added it; add it again";
    return { contents: { ...contents, size: contents.size || 1, refusal }, stamp: LOST, again };
}

/** The file as it is now. Firefox reads a snapshot from the changed file without complaint, so a `copy` must tell. */
export async function lookAgain(file: DiskFile, copy?: Contents): Promise<DiskFile> {
    const { contents, again } = file;
    try {
        if (again) return diskFile(await again(), again);
        await contents.blob.slice(-1).arrayBuffer();
        return !copy || (await areEqual(copy, contents)) ? file : lost(file);
    } catch {
        return lost(file);
    }
}
