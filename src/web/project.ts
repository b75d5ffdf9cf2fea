// The files that the user has added and the choices about them, and how these become a workspace and its options.
import { folderOf, isArchive, isModel, isSettings, isTexture, nameOf, SETTINGS_NAME } from "./paths";
import type { Contents, Files, Member, Option } from "./protocol";
import { grouped } from "./report";

/** It lies within the project, which is harmless: archives and lists in a folder supply no names. */
const BASE_FOLDER = "base game";

const LARGEST_KEPT = 32 << 20;

export const whole = (blob: Blob): Contents => ({ blob, start: 0, size: blob.size });

export class Project {
    readonly files = new Map<string, Contents>();
    readonly base = new Map<string, Contents>();
    /** What a path held before it was repaired or added again. */
    readonly earlier = new Map<string, Contents>();
    /** By the paths that reports give them, such as "mod.big:Art/W3D/tank.w3d". */
    private members = new Map<string, Contents>();
    /** Empty leaves it to the settings or to detection. */
    chosenGame = "";
    detectedGame = "";
    needsNoBase = false;
    ignoresSettings = false;

    /** Adds the user's files, and returns their paths. A folder takes the place of the one of its name. */
    take(blobs: ReadonlyMap<string, Blob>, modelInView: string | null): string[] {
        const topOf = (path: string) => path.slice(0, path.indexOf("/") + 1);
        const folders = new Set([...blobs.keys()].map(topOf).filter(Boolean));
        for (const path of this.files.keys()) if (folders.has(topOf(path)) && !blobs.has(path)) this.files.delete(path);

        const namesakes = grouped([...this.files.keys()], (path) => nameOf(path).toLowerCase());
        const home = modelInView && this.files.has(modelInView) ? folderOf(modelInView) : "";
        const hasModels = [...blobs.keys()].some(isModel);
        // The browser does not say which folder a single file came from.
        const placeOf = (name: string): string => {
            const known = namesakes.get(name.toLowerCase()) ?? [];
            const replaced = known.length === 1 ? known[0] : known.find((path) => folderOf(path) === home);
            return replaced ?? (isTexture(name) && !hasModels ? home + name : name);
        };
        const placed = new Map([...blobs].map(([path, blob]) => [folderOf(path) ? path : placeOf(path), blob]));
        this.change(placed);
        for (const path of placed.keys()) if (this.earlier.get(path)?.blob instanceof File) this.earlier.delete(path);
        return [...placed.keys()];
    }

    change(blobs: ReadonlyMap<string, Blob>): void {
        for (const [path, blob] of blobs) {
            const before = this.files.get(path);
            if (before) this.earlier.set(path, before);
            this.files.set(path, whole(blob));
        }
    }

    /** Copies a file into memory to compare with later, since a new export makes it unreadable on the disk. */
    async keep(path: string): Promise<void> {
        const contents = this.files.get(path);
        if (!(contents?.blob instanceof File) || contents.size > LARGEST_KEPT) return;
        const bytes = await contents.blob.arrayBuffer().catch(() => null);
        if (bytes) contents.blob = new Blob([bytes]);
    }

    addBase(blobs: ReadonlyMap<string, Blob>): void {
        for (const [path, blob] of blobs) this.base.set(`${BASE_FOLDER}/${path}`, whole(blob));
    }

    setMembers(members: readonly Member[]): void {
        this.members = new Map();
        for (const { archive, name, start, size } of members) {
            const blob = this.files.get(archive)?.blob;
            if (blob) this.members.set(`${archive}:${name}`, { blob, start, size });
        }
    }

    contentsOf(path: string): Contents | undefined {
        return this.files.get(path) ?? this.members.get(path);
    }

    isMember(path: string): boolean {
        return this.members.has(path);
    }

    get models(): string[] {
        return [...this.files.keys(), ...this.members.keys()].filter(isModel).sort();
    }

    modelNamed(name: string): string | undefined {
        return this.models.find((path) => nameOf(this.loosePath(path)).toLowerCase() === `${name.toLowerCase()}.w3d`);
    }

    get textures(): string[] {
        return [...this.files.keys(), ...this.members.keys()].filter(isTexture);
    }

    get hasSettings(): boolean {
        return !this.ignoresSettings && [...this.files.keys()].some(isSettings);
    }

    /** Those to look inside. In a folder that also has loose models, an archive is only their packed copy. */
    get archives(): Files {
        const isPacked = ![...this.files.keys()].some((path) => folderOf(path) && isModel(path));
        const isWanted = (path: string) =>
            isArchive(path) && (!folderOf(path) || (isPacked && /\.(big|mix|pkg|dbs)$/i.test(path)));
        return new Map([...this.files].filter(([path]) => isWanted(path)));
    }

    get options(): Option[] {
        const options: Option[] = [];
        const game = this.chosenGame || this.detectedGame;
        if (game) options.push(["game", game]);
        if (this.ignoresSettings) options.push(["no-config"]);
        if (this.needsNoBase) options.push(["base", "none"]);
        // As one folder, archives take the game's own order.
        const bases = [...this.base.keys()].map((path) => (isArchive(path) ? BASE_FOLDER : path));
        return [...options, ...[...new Set(bases)].map((path): Option => ["base", path])];
    }

    /** Files that were added singly are named too, so that the library says when it skips one. */
    get everything(): { files: Files; paths: string[] } {
        const singles = [...this.files.keys()].filter((path) => !folderOf(path) && !isSettings(path));
        const paths = new Set([".", ...singles, ...this.archives.keys()]);
        return { files: new Map([...this.files, ...this.base]), paths: [...paths] };
    }

    /** Where `around` puts a file. */
    loosePath(path: string): string {
        return this.isMember(path) ? path.replace(":", "/") : path;
    }

    /** A workspace for work on single files: archives are folders, and the root is marked so that all names resolve. */
    around(paths: readonly string[]): Map<string, Contents> {
        const files = new Map([...this.files, ...this.base]);
        for (const archive of this.archives.keys()) files.delete(archive);
        for (const [path, contents] of this.members) files.set(this.loosePath(path), contents);
        const roots = [...this.files.keys()].filter(isSettings).map(folderOf);
        if (!paths.some((path) => roots.some((root) => path.startsWith(root)))) {
            files.set(SETTINGS_NAME, whole(new Blob()));
        }
        return files;
    }
}
