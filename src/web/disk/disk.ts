// The user's files as they were last seen, and the ways of seeing them again.
import { liesIn, topOf } from "../paths";
import type { Contents, Update } from "../protocol";
import { type DiskFile, type DiskFiles, isLost, lookAgain } from "./file";
import type { Listing, LiveFolder } from "./live_folder";
import { BACKUP_ENDING } from "./save";

export class Disk {
    readonly files: DiskFiles = new Map();
    /** By their names with a slash. */
    readonly folders = new Map<string, LiveFolder>();
    /** In memory, of the files that were viewed or changed. */
    readonly copies = new WeakMap<Contents, Contents>();
    private readonly faults = new Map<string, string>();

    /** The live folder through which a path can be read and written. */
    folderFor(path: string): LiveFolder | undefined {
        const folder = this.folders.get(topOf(`${path}/`));
        return folder?.hides(path) ? undefined : folder;
    }

    /** What the user must know of files that the page cannot see. */
    get notices(): string[] {
        const notices = [...this.faults].map(([path, fault]) => `${path}: ${fault}`);
        for (const [path, file] of this.files) {
            if (isLost(file)) notices.push(`${path}: ${file.contents.refusal ?? ""}`);
            if (path.endsWith(BACKUP_ENDING))
                notices.push(
                    `${path}: a save was interrupted, and this is the file from before it. ` +
                        `Take ${BACKUP_ENDING} off its name to go back, or delete it to keep what was saved.`,
                );
        }
        return notices;
    }

    /** How a listing differs from what is known of its place. Files for which `spares` holds are not missed. */
    compare(place: string, listing: Listing, spares = (path: string) => !path): Update<DiskFile> {
        const update: Update<DiskFile> = new Map();
        for (const path of this.files.keys())
            if (liesIn(path, place) && !listing.files.has(path) && !spares(path)) update.set(path, null);
        for (const [path, file] of listing.files)
            if (this.files.get(path)?.stamp !== file.stamp) update.set(path, file);
        for (const path of this.faults.keys()) if (liesIn(path, place)) this.faults.delete(path);
        for (const [path, fault] of listing.faults) this.faults.set(path, fault);
        return update;
    }

    /** What has changed at these places, which are files or live folders. Nothing is taken up yet. */
    async look(places: Iterable<string>): Promise<Update<DiskFile>> {
        const lookAt = async (place: string): Promise<Update<DiskFile>> => {
            const folder = this.folderFor(place);
            if (folder) return this.compare(place, await folder.list(place), (path) => folder.hides(path));
            const known = this.files.get(place);
            const now = known && (await lookAgain(known, this.copies.get(known.contents)));
            return new Map(now && now.stamp !== known.stamp ? [[place, now]] : []);
        };
        return new Map((await Promise.all([...new Set(places)].map(lookAt))).flatMap((update) => [...update]));
    }

    /** All places, or those of which no observer tells. */
    places(withObserved: boolean): string[] {
        const folders = [...this.folders.values()].filter((folder) => withObserved || !folder.isObserved);
        return [...folders.map(({ name }) => name), ...[...this.files.keys()].filter((path) => !this.folderFor(path))];
    }

    close(): void {
        for (const folder of this.folders.values()) folder.close();
    }
}
