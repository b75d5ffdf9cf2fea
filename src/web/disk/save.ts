// Writes changes into live folders. The browser replaces a file wholly or not at all. Where several change, each original
// is first copied beside itself, and the copies go only when all is done.
import { blobOf, type Contents } from "../protocol";
import { diskFile } from "./file";
import { isAbsence, type LiveFolder } from "./live_folder";

export const BACKUP_ENDING = ".w3dlint-original";

export interface Target {
    folder: LiveFolder;
    path: string;
    /** Of the file that the change started from, if there was one. */
    stamp?: string;
    contents: Contents | null;
}

async function fileAt(folder: LiveFolder, path: string): Promise<File | null> {
    try {
        const [parent, name] = await folder.placeOf(path);
        return await (await parent.getFileHandle(name)).getFile();
    } catch (error) {
        if (isAbsence(error)) return null;
        throw error;
    }
}

async function remove(folder: LiveFolder, path: string): Promise<void> {
    const [parent, name] = await folder.placeOf(path);
    await parent.removeEntry(name);
}

/** `confirm` is the last thing before the new bytes take the place of the old. A failure leaves no new file. */
async function write(folder: LiveFolder, path: string, bytes: Blob, confirm?: () => Promise<unknown>): Promise<void> {
    const isNew = !(await fileAt(folder, path));
    const [parent, name] = await folder.placeOf(path, true);
    const handle = await parent.getFileHandle(name, { create: true });
    let stream: FileSystemWritableFileStream | undefined;
    try {
        stream = await handle.createWritable();
        await stream.write(bytes);
        await confirm?.();
        await stream.close();
    } catch (error) {
        await stream?.abort().catch(() => undefined);
        if (isNew) await parent.removeEntry(name);
        throw error;
    }
}

/** The file as the change found it. Throws if it is no longer so. */
async function originalOf({ folder, path, stamp }: Target): Promise<File | null> {
    const file = await fileAt(folder, path);
    if ((file ? diskFile(file).stamp : undefined) !== stamp) throw new Error(`${path} has changed on the disk.`);
    return file;
}

async function backUp(targets: readonly Target[], copied: Target[]): Promise<void> {
    for (const target of targets.filter(({ stamp }) => stamp)) {
        const backup = target.path + BACKUP_ENDING;
        if (await fileAt(target.folder, backup)) throw new Error(`${backup} is left from an earlier save.`);
        await write(target.folder, backup, (await originalOf(target)) ?? new Blob());
        copied.push(target);
    }
}

async function carryOut(target: Target): Promise<void> {
    const { folder, path, stamp, contents } = target;
    await originalOf(target);
    if (contents) await write(folder, path, blobOf(contents), stamp ? () => originalOf(target) : undefined);
    else await remove(folder, path);
}

/** A file that was saved over meanwhile stays, and so does the copy of its original. */
async function takeBack({ folder, path, stamp }: Target, written: string | undefined): Promise<void> {
    await originalOf({ folder, path, stamp: written, contents: null });
    const backup = stamp && (await fileAt(folder, path + BACKUP_ENDING));
    if (backup) await write(folder, path, backup);
    else if (!stamp) await remove(folder, path);
}

/** Throws, with the cause and the state of the folder, unless all is saved. */
export async function save(targets: readonly Target[]): Promise<void> {
    // Removals come first, since on Windows a name that changes only its letter case is the same file.
    const ordered = [...targets.filter(({ contents }) => !contents), ...targets.filter(({ contents }) => contents)];
    const copied: Target[] = [];
    const done: [Target, stamp?: string][] = [];
    const dropCopies = () => Promise.allSettled(copied.map(({ folder, path }) => remove(folder, path + BACKUP_ENDING)));
    try {
        if (targets.length > 1) await backUp(targets, copied);
        for (const target of ordered) {
            await carryOut(target);
            const written = target.contents && (await fileAt(target.folder, target.path));
            done.push([target, written ? diskFile(written).stamp : undefined]);
        }
    } catch (error) {
        const cause = error instanceof Error ? error.message : String(error);
        try {
            for (const [target, written] of done.reverse()) await takeBack(target, written);
        } catch {
            throw new Error(`${cause} Only some files were saved. The originals lie beside them, as ${BACKUP_ENDING}.`);
        }
        await dropCopies();
        throw new Error(`${cause} Nothing was saved.`);
    }
    await dropCopies();
}
