// Getting files from the user: by a drop, or from the browser's dialogs. Only their names are read here.
import { byId, find } from "../dom";
import { isInGit } from "../paths";
import type { Watch } from "../protocol";
import { diskFile } from "./file";
import { LISTING, type Listing, LiveFolder } from "./live_folder";

/** Files and folders as the user handed them over. */
export interface Arrived extends Listing {
    /** Those of its folders that stay live. */
    folders: LiveFolder[];
}

/** Lists them. `adopt` is told of each live folder first, so that no change during the listing is missed. */
export type Arrival = (watch: Watch, adopt?: (folder: LiveFolder) => Promise<void>) => Promise<Arrived>;

export type Chosen = ReadonlyMap<string, File>;

const LONGEST_STRETCH_MS = 40;

const nothing = (): Arrived => ({ files: new Map(), faults: new Map(), folders: [] });
const fileOf = (entry: FileSystemEntry) => new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));

/** One folder at a time: the answers for a whole mod at once would stall the page. */
async function gather(entry: FileSystemEntry, into: Listing, watch: Watch): Promise<void> {
    const path = entry.fullPath.slice(1);
    if (isInGit(path) || watch.signal.aborted) return;
    try {
        if (entry.isFile) {
            const again = () => fileOf(entry);
            into.files.set(path, diskFile(await again(), again));
            return;
        }
        const reader = (entry as FileSystemDirectoryEntry).createReader();
        for (;;) {
            const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
            if (!batch.length) return;
            await Promise.all(batch.filter((child) => child.isFile).map((file) => gather(file, into, watch)));
            watch.onProgress?.({ activity: LISTING, done: into.files.size, total: 0 });
            for (const child of batch) if (child.isDirectory) await gather(child, into, watch);
        }
    } catch {
        into.faults.set(path, "the browser cannot open it this way; drop it alone, or use Add folder");
    }
}

/** `listAll` finds the files that the browser hides from a live folder. */
function live(handle: FileSystemDirectoryHandle, listAll?: Arrival): Arrival {
    return async (watch, adopt) => {
        const folder = await LiveFolder.open(handle);
        await adopt?.(folder);
        const all = folder.hidesGameData && (await listAll?.(watch));
        return { ...(all && all.files.size ? all : await folder.list(folder.name, watch)), folders: [folder] };
    };
}

/** The browser stops to ask the disk for a file's size, once. With thousands of files that must be spread out. */
export function chosen(files: Chosen): Arrival {
    return async ({ signal, onProgress }) => {
        const arrived = nothing();
        let rested = performance.now();
        for (const [path, file] of files) {
            arrived.files.set(path, diskFile(file));
            if (performance.now() - rested < LONGEST_STRETCH_MS || document.hidden) continue;
            onProgress?.({ activity: LISTING, done: arrived.files.size, total: files.size });
            await new Promise((resume) => setTimeout(resume));
            signal.throwIfAborted();
            rested = performance.now();
        }
        return arrived;
    };
}

/** All must be taken at once: the item is gone when the event is over. `listed` stands in for a folder's entry. */
function dropped(item: DataTransferItem, listed?: Arrival): Arrival {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    const asked = item.getAsFileSystemHandle?.().catch(() => null);
    const byEntry: Arrival = async (watch) => {
        const arrived = nothing();
        if (entry) await gather(entry, arrived, watch);
        return arrived;
    };
    return async (watch, adopt) => {
        const handle = await asked;
        if (handle?.kind === "directory") return live(handle, listed ?? byEntry)(watch, adopt);
        if (entry?.isDirectory || !file) return (listed ?? byEntry)(watch);
        // Chromium cannot open an entry on a page that came from the disk, but it can always read the file.
        const sources = [handle && (() => handle.getFile()), entry && (() => fileOf(entry))];
        for (const again of sources) {
            const fresh = await again?.().catch(() => null);
            if (fresh && again) return { ...nothing(), files: new Map([[file.name, diskFile(fresh, again)]]) };
        }
        return chosen(new Map([[file.name, file]]))(watch);
    };
}

function together(arrivals: Arrival[]): Arrival {
    return async (watch, adopt) => {
        const all = await Promise.all(arrivals.map((arrival) => arrival(watch, adopt)));
        return {
            files: new Map(all.flatMap(({ files }) => [...files])),
            faults: new Map(all.flatMap(({ faults }) => [...faults])),
            folders: all.flatMap(({ folders }) => folders),
        };
    };
}

function chosenIn(input: HTMLInputElement): Chosen {
    const named = [...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file] as const);
    input.value = ""; // so that the same file can be chosen again after a new export
    return new Map(named.filter(([path]) => !isInGit(path)));
}

/**
 * On a page from the disk, Chromium opens all of a dropped folder only for an input, which then covers the page.
 * That input would make it refuse a drop of several files.
 */
const mayNeedInput = ({ dataTransfer }: DragEvent): boolean =>
    dataTransfer?.items.length === 1 && location.protocol === "file:" && "chrome" in window;

export function acceptDrops(take: (arrival: Arrival) => void): void {
    const input = find("drop-input", HTMLInputElement);
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
    const byInput = (): Arrival => {
        const files = new Promise<Chosen>((resolve) => {
            input.onchange = input.oncancel = () => resolve(chosenIn(input));
        });
        return async (watch) => chosen(await files)(watch);
    };
    addEventListener("dragover", (event) => {
        if (!hasFiles(event)) return;
        event.preventDefault();
        document.body.classList.add("dragging");
        input.classList.toggle("takes-drop", mayNeedInput(event));
    });
    addEventListener("dragleave", (event) => {
        if (!event.relatedTarget) document.body.classList.remove("dragging");
    });
    addEventListener("drop", (event) => {
        if (!event.dataTransfer || !hasFiles(event)) return;
        setTimeout(() => document.body.classList.remove("dragging"));
        const items = [...event.dataTransfer.items];
        const isLeftToInput = event.target === input && items[0]?.webkitGetAsEntry()?.isDirectory;
        if (!isLeftToInput) event.preventDefault();
        take(together(items.map((item) => dropped(item, isLeftToInput ? byInput() : undefined))));
    });
}

/** Opens the browser's dialog for files, or for a folder. Nothing is chosen if the user closes it. */
export function choose(kind: "file" | "files" | "image" | "folder"): Promise<Chosen> {
    const input = byId(`${kind}-input`) as HTMLInputElement;
    return new Promise((resolve) => {
        input.onchange = input.oncancel = () => resolve(chosenIn(input));
        input.click();
    });
}

/** As a live folder, where the browser has those. */
export async function chooseFolder(): Promise<Arrival | null> {
    if (!window.showDirectoryPicker) return choose("folder").then((files) => (files.size ? chosen(files) : null));
    return window.showDirectoryPicker({ id: "mod" }).then(live, () => null);
}
