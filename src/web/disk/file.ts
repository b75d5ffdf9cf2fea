// A file of the user's. What the browser hands over is a snapshot: it cannot be read once the file has changed.
import type { Contents } from "../protocol";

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

/** The file as it is now. One that cannot be had keeps its name, and says why. */
export async function lookAgain(file: DiskFile): Promise<DiskFile> {
    const { contents, again } = file;
    try {
        if (again) return diskFile(await again(), again);
        await contents.blob.slice(-1).arrayBuffer();
        return file;
    } catch {
        const refusal = "it has changed or gone since you added it; add it again";
        return { contents: { ...contents, size: contents.size || 1, refusal }, stamp: LOST, again };
    }
}
