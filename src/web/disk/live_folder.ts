// A folder that the browser lets the page list again, observe and write to. Its paths start with its name.
import { isInGit } from "../paths";
import type { Watch } from "../protocol";
import { diskFile, type DiskFiles } from "./file";

export interface Listing {
    files: DiskFiles;
    /** Why a path could not be listed. */
    faults: Map<string, string>;
}

export const LISTING = "Listing the files";

export const isAbsence = (error: unknown): boolean =>
    error instanceof DOMException && ["NotFoundError", "TypeMismatchError"].includes(error.name);

type Handle = FileSystemDirectoryHandle | FileSystemFileHandle;

/** The browser writes a file under this name first. */
const isSwap = (path: string): boolean => path.endsWith(".crswap");

async function gather(handle: Handle, path: string, into: Listing, watch?: Watch): Promise<void> {
    if (isInGit(path) || isSwap(path) || watch?.signal.aborted) return;
    try {
        if (handle.kind === "file") {
            into.files.set(path, diskFile(await handle.getFile()));
            return;
        }
        const children: Promise<void>[] = [];
        for await (const child of handle.values())
            children.push(gather(child as Handle, `${path}/${child.name}`, into, watch));
        await Promise.all(children);
        watch?.onProgress?.({ activity: LISTING, done: into.files.size, total: 0 });
    } catch (error) {
        if (!isAbsence(error)) into.faults.set(path, "the browser cannot open it");
    }
}

export class LiveFolder {
    /** Else it must be listed again and again. */
    isObserved = false;
    private observer?: FileSystemObserver;

    private constructor(
        readonly handle: FileSystemDirectoryHandle,
        private readonly hiddenEndings: string[],
    ) {}

    /** Chromium neither lists nor writes the kinds of file that it thinks dangerous on the user's system. */
    static async open(handle: FileSystemDirectoryHandle): Promise<LiveFolder> {
        const hidden: string[] = [];
        for (const ending of [".ini", ".manifest"]) {
            await handle.getFileHandle(`w3dlint${ending}`).catch((error: unknown) => {
                if (error instanceof TypeError) hidden.push(ending);
            });
        }
        return new LiveFolder(handle, hidden);
    }

    get name(): string {
        return this.handle.name;
    }

    hides(path: string): boolean {
        return this.hiddenEndings.some((ending) => path.toLowerCase().endsWith(ending));
    }

    get hidesGameData(): boolean {
        return this.hides(".ini");
    }

    /** Whatever is at a path now: a file, all files of a folder, or nothing. */
    async list(path: string, watch?: Watch): Promise<Listing> {
        const listing: Listing = { files: new Map(), faults: new Map() };
        try {
            await gather(await this.find(path), path, listing, watch);
        } catch (error) {
            if (!isAbsence(error)) listing.faults.set(path, "the browser cannot open it");
        }
        watch?.signal.throwIfAborted();
        return listing;
    }

    /** The folder that holds a path, and the name in it. */
    async placeOf(path: string, create = false): Promise<[FileSystemDirectoryHandle, string]> {
        const steps = path.split("/").slice(1);
        const name = steps.pop() ?? "";
        let folder = this.handle;
        for (const step of steps) folder = await folder.getDirectoryHandle(step, { create });
        return [folder, name];
    }

    async observe(onChange: (paths: string[]) => void): Promise<void> {
        if (!window.FileSystemObserver) return;
        const pathOf = (steps: string[]) => [this.name, ...steps].join("/");
        this.observer = new window.FileSystemObserver((records) => {
            for (const { type, relativePathComponents, relativePathMovedFrom } of records) {
                if (type === "errored") this.isObserved = false;
                const paths = [relativePathComponents, relativePathMovedFrom ?? relativePathComponents].map(pathOf);
                onChange(paths.filter((path) => !isInGit(path) && !isSwap(path)));
            }
        });
        this.isObserved = await this.observer.observe(this.handle, { recursive: true }).then(
            () => true,
            () => false,
        );
    }

    close(): void {
        this.observer?.disconnect();
    }

    private async find(path: string): Promise<Handle> {
        if (path === this.name) return this.handle;
        const [folder, name] = await this.placeOf(path);
        return folder.getFileHandle(name).catch(() => folder.getDirectoryHandle(name));
    }
}
