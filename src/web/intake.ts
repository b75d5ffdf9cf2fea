// Getting files from the user: by a drop, or from the browser's dialog. Only their names are read here.
import { byId, find } from "./dom";
import type { Watch } from "./jobs";

export type Blobs = Map<string, Blob>;

export interface Dropped {
    blobs: Blobs;
    unreadable: string[];
}

/** Lists what was dropped or chosen. It can be called again after it was interrupted. */
export type Arrival = (watch: Watch) => Promise<Dropped>;

export const LISTING = "Listing the files";
const LONGEST_STRETCH_MS = 40;

const isInGit = (path: string): boolean => /(^|\/)\.git(\/|$)/.test(path);

/** One folder at a time: the answers for a whole mod at once would stall the page. */
async function gather(entry: FileSystemEntry, into: Dropped, watch: Watch): Promise<void> {
    const path = entry.fullPath.slice(1);
    if (isInGit(path) || watch.signal.aborted) return;
    try {
        if (entry.isFile) {
            into.blobs.set(path, await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends)));
            return;
        }
        const reader = (entry as FileSystemDirectoryEntry).createReader();
        for (;;) {
            const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
            if (!batch.length) return;
            await Promise.all(batch.filter((child) => child.isFile).map((file) => gather(file, into, watch)));
            watch.onProgress?.({ activity: LISTING, done: into.blobs.size, total: 0 });
            for (const child of batch) if (child.isDirectory) await gather(child, into, watch);
        }
    } catch {
        into.unreadable.push(`${path}: the browser cannot open it this way; drop it alone, or use Add folder`);
    }
}

/** The items must be taken at once: they are gone when the event is over. */
function collect(transfer: DataTransfer): Arrival {
    const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
    return async (watch) => {
        const dropped: Dropped = { blobs: new Map(), unreadable: [] };
        for (const { entry, file } of items) {
            if (entry?.isDirectory) await gather(entry, dropped, watch);
            // Chromium cannot open an entry on a page that came from the disk, but it can always read the file.
            else if (file) dropped.blobs.set(file.name, file);
        }
        return { ...(await chosen(dropped.blobs)(watch)), unreadable: dropped.unreadable };
    };
}

/** The browser stops to ask the disk for a file's size, once. With thousands of files that must be spread out. */
export function chosen(blobs: Blobs): Arrival {
    return async ({ signal, onProgress }) => {
        const sizes: number[] = [];
        let rested = performance.now();
        for (const blob of blobs.values()) {
            sizes.push(blob.size);
            if (performance.now() - rested < LONGEST_STRETCH_MS || document.hidden) continue;
            onProgress?.({ activity: LISTING, done: sizes.length, total: blobs.size });
            await new Promise((resume) => setTimeout(resume));
            signal.throwIfAborted();
            rested = performance.now();
        }
        return { blobs, unreadable: [] };
    };
}

/**
 * On a page from the disk, Chromium opens a dropped folder only for an input, which then covers the page.
 * That input would make it refuse a drop of several files.
 */
const mayNeedInput = ({ dataTransfer }: DragEvent): boolean =>
    dataTransfer?.items.length === 1 && location.protocol === "file:" && "chrome" in window;

const isLeftToInput = ({ target, dataTransfer }: DragEvent): boolean =>
    target === byId("folder-input") && Boolean(dataTransfer?.items[0]?.webkitGetAsEntry()?.isDirectory);

export function acceptDrops(take: (arrival: Arrival) => void): void {
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
    addEventListener("dragover", (event) => {
        if (!hasFiles(event)) return;
        event.preventDefault();
        document.body.classList.add("dragging");
        byId("folder-input").classList.toggle("takes-drop", mayNeedInput(event));
    });
    addEventListener("dragleave", (event) => {
        if (!event.relatedTarget) document.body.classList.remove("dragging");
    });
    addEventListener("drop", (event) => {
        if (!event.dataTransfer || !hasFiles(event)) return;
        setTimeout(() => document.body.classList.remove("dragging"));
        if (isLeftToInput(event)) return;
        event.preventDefault();
        take(collect(event.dataTransfer));
    });
}

/** Buttons open the dialog of a hidden input by naming it in `data-chooses`. */
export function acceptChoice(id: string, take: (blobs: Blobs) => void): void {
    const input = find(id, HTMLInputElement);
    for (const opener of document.querySelectorAll(`[data-chooses="${id}"]`)) {
        opener.addEventListener("click", () => {
            input.click();
        });
    }
    input.onchange = () => {
        const named = [...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file] as const);
        input.value = ""; // so that the same file can be chosen again after a new export
        if (named.length) take(new Map(named.filter(([path]) => !isInGit(path))));
    };
}
