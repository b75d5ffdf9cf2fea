// The page's one state: the user's files, the changes that lie over them, the base game and the choices. It gives the
// library its files and options.
import { Changes } from "./changes";
import { Disk } from "./disk/disk";
import { type DiskFile, type DiskFiles, lost } from "./disk/file";
import type { Arrived } from "./disk/intake";
import { bareNameOf, confined, folderOf, isArchive, isModel, isSettings, isTexture, nameOf, topOf } from "./paths";
import type { Contents, Files, Member, Option, Update } from "./protocol";
import { applyUpdate, areEqual, inMemory, updateBetween } from "./protocol";
import { type Finding, grouped } from "./report";

/** On a drive of their own, so that they are no part of the project. */
const BASE_DRIVE = "B:/";
const LARGEST_KEPT = 32 << 20;

/** An archive or a list, or the archives of a folder. */
export interface Base {
    name: string;
    location: string;
    files: Files;
}

export interface ArchiveMember extends Contents {
    archive: string;
    name: string;
}

/** Where an image belongs that came alone, by its name. */
export type ImagePlace = (name: string) => string | undefined;

export class Project {
    readonly disk = new Disk();
    readonly changes = new Changes((path) => this.disk.files.has(path));
    /** The disk's files with the changes, as of the last `settle`. */
    files: Files = new Map();
    /** What a path held before its last change, if that can still be read. */
    readonly earlier = new Map<string, Contents>();
    /** By the paths that reports give them, such as "mod.big:Art/W3D/tank.w3d". */
    members: ReadonlyMap<string, ArchiveMember> = new Map();
    models: string[] = [];
    /** The first has the last word. */
    bases: Base[] = [];
    /** Empty leaves it to the settings or to detection. */
    chosenGame = "";
    detectedGame = "";
    needsNoBase = false;
    ignoresSettings = false;
    ignoresBasesOfSettings = false;
    private byName = new Map<string, string[]>();
    private basesAdded = 0;

    private readonly listed = new WeakMap<Contents, Member[]>();

    /** A folder takes the place of the one of its name. A file that comes alone takes that of its namesake. */
    async take({ files, faults, folders }: Arrived, placeOfImage: ImagePlace): Promise<void> {
        const tops = new Set([...files.keys()].map(topOf));
        for (const path of faults.keys()) tops.add(topOf(`${path}/`));
        for (const folder of folders) {
            tops.add(`${folder.name}/`);
            this.disk.folders.get(`${folder.name}/`)?.close();
            this.disk.folders.set(`${folder.name}/`, folder);
        }
        tops.delete("");
        for (const top of tops) {
            const within = <Value>(all: Map<string, Value>) =>
                new Map([...all].filter(([path]) => `${path}/`.startsWith(top)));
            const listing = { files: within(files), faults: within(faults) };
            await this.takeFolder(top, listing, folders);
        }
        const singles: DiskFiles = new Map([...files].filter(([path]) => !topOf(path)));
        const hasModels = [...singles.keys()].some(isModel);
        for (const [name, file] of singles) {
            const image = isTexture(name) && !hasModels ? placeOfImage(name) : undefined;
            await this.takeSingle(this.namesakeOf(name) ?? image ?? this.home + name, file);
        }
    }

    /** Takes up what has changed on the disk at these places. Returns whether anything has. `stale` ones are known to have. */
    async refresh(places: Iterable<string>, stale: readonly string[] = []): Promise<boolean> {
        const update = await this.disk.look(places);
        for (const path of stale) {
            const file = this.disk.files.get(path);
            if (file && !update.has(path)) update.set(path, lost(file));
        }
        await this.takeUp(update);
        return update.size > 0;
    }

    /** Brings `files` up to date, and returns the paths that have changed. */
    settle(): string[] {
        const onDisk = new Map([...this.disk.files].map(([path, { contents }]) => [path, contents]));
        const files = applyUpdate(new Map(onDisk), this.changes.files);
        const changed = [...updateBetween(this.files, files).keys()];
        for (const path of changed) {
            const before = this.files.get(path);
            const isReadable = !(before?.blob instanceof File) || before === onDisk.get(path);
            const earlier = before && (isReadable ? before : this.disk.copies.get(before));
            if (earlier) this.earlier.set(path, earlier);
            else this.earlier.delete(path);
        }
        this.files = files;
        return changed;
    }

    /** Lists the archives that have not been yet, and with them the models. */
    async index(list: (archive: string) => Promise<Member[]>): Promise<void> {
        const members = new Map<string, ArchiveMember>();
        for (const [archive, contents] of this.files) {
            if (!isArchive(archive)) continue;
            const listed = this.listed.get(contents) ?? (await list(archive));
            this.listed.set(contents, listed);
            for (const member of listed) {
                const path = `${archive}:${member.name}`;
                const known = this.members.get(path);
                members.set(path, known?.blob === contents.blob ? known : { ...member, archive, blob: contents.blob });
            }
        }
        this.members = members;
        this.models = [...[...this.files.keys()].filter(isModel).sort(), ...[...members.keys()].filter(isModel).sort()];
        this.byName = grouped(this.models, (path) => bareNameOf(path).toLowerCase());
    }

    /** Copies a file into memory to compare with later, since a new export makes it unreadable on the disk. */
    async keep(path: string): Promise<void> {
        const contents = this.disk.files.get(path)?.contents;
        if (!contents || this.disk.copies.has(contents) || contents.size > LARGEST_KEPT) return;
        const copy = await inMemory(contents).catch(() => null);
        if (copy) this.disk.copies.set(contents, copy);
    }

    /** Each file is a base, and so is each folder, of which only the archives count. Returns how many there were. */
    addBases(files: DiskFiles): number {
        const usable = [...files].filter(([path]) => !topOf(path) || isArchive(path));
        const groups = grouped(usable, ([path]) => topOf(path).slice(0, -1) || path);
        for (const [name, group] of groups) {
            const folder = `${BASE_DRIVE}${String(++this.basesAdded)}/`;
            const located = new Map(group.map(([path, { contents }]) => [folder + path, contents]));
            this.bases.push({ name, location: folder + name, files: located });
        }
        return groups.size;
    }

    contentsOf(path: string): Contents | undefined {
        return this.files.get(path) ?? this.members.get(path);
    }

    /** Where a loose file would take a member's place in the game. */
    looseCopyOf({ archive, name }: ArchiveMember): string {
        return folderOf(archive) + confined(name);
    }

    /** The files that the game would open for a name. */
    modelsNamed(name: string): string[] {
        return this.byName.get(`${name.toLowerCase()}.w3d`) ?? [];
    }

    /** The file that a finding stands on, and for one in game data also the models that it is about. */
    filesConcerned({ path, subject }: Finding): string[] {
        if (isModel(path) || !subject) return [path];
        const [first = "", last = first] = subject.name.split(".");
        const stem = subject.kind === "model" ? first : subject.kind === "animation" ? last : "";
        return [path, ...this.modelsNamed(stem)];
    }

    get textures(): string[] {
        return [...this.files.keys(), ...this.members.keys()].filter(isTexture);
    }

    /** For the report. */
    get name(): string {
        const names = [...new Set([...this.files.keys()].map((path) => topOf(path).slice(0, -1) || path))];
        const telling = names.filter((name) => !isTexture(name) && !isSettings(name));
        return telling.slice(0, 3).join(", ") + (telling.length > 3 ? " and more" : "");
    }

    get hasSettings(): boolean {
        return !this.ignoresSettings && [...this.files.keys()].some(isSettings);
    }

    /** All that the library is given. */
    get everything(): Map<string, Contents> {
        return new Map([...this.files, ...this.bases.flatMap(({ files }) => [...files])]);
    }

    get options(): Option[] {
        const options: Option[] = [["loose", "."]];
        const game = this.chosenGame || this.detectedGame;
        if (game) options.push(["game", game]);
        if (!this.hasSettings) options.push(["root", "."], ["no-config"]);
        if (this.bases.length || this.needsNoBase || this.ignoresBasesOfSettings) options.push(["no-config-bases"]);
        if (this.needsNoBase) options.push(["base", "none"]);
        return [...options, ...this.bases.map(({ location }): Option => ["base", location])];
    }

    /** Settings mark the top of their project, and only what lies within that finds the mod's other files. */
    get home(): string {
        const folders = this.hasSettings ? [...this.files.keys()].filter(isSettings).map(folderOf) : [];
        const [top = ""] = folders.sort((a, b) => a.length - b.length);
        return folders.every((folder) => folder.startsWith(top)) ? top : "";
    }

    /** A file that was only written again, with the same bytes, is no reason to set a change aside. */
    private async takeUp(update: Update<DiskFile>): Promise<void> {
        const altered: Update = new Map();
        for (const [path, file] of update) {
            const known = this.disk.files.get(path)?.contents;
            const copy = known && this.changes.touching(path).length > 0 && this.disk.copies.get(known);
            if (copy && file && (await areEqual(copy, file.contents))) this.disk.copies.set(file.contents, copy);
            else altered.set(path, file?.contents ?? null);
        }
        applyUpdate(this.disk.files, update);
        await this.changes.follow(altered);
    }

    /** A copy of a live folder brings the files that the browser hides there. One with other files takes its place. */
    private async takeFolder(top: string, listing: Omit<Arrived, "folders">, arrived: Arrived["folders"]) {
        const folder = this.disk.folders.get(top);
        const update = this.disk.compare(top.slice(0, -1), listing);
        if (folder && !arrived.includes(folder)) {
            const seen = [...update].filter(([path]) => !folder.hides(path));
            if (folder.hidesGameData && seen.every(([path, file]) => file && this.disk.files.has(path))) {
                for (const [path] of seen) update.delete(path);
            } else {
                folder.close();
                this.disk.folders.delete(top);
            }
        }
        await this.takeUp(update);
    }

    /** A live folder shows only what its disk has, so a file from elsewhere is a change to it. */
    private async takeSingle(path: string, file: DiskFile): Promise<void> {
        const isLive = Boolean(this.disk.folderFor(path));
        if (isLive) await this.refresh([path]);
        const isKnown = this.disk.files.get(path)?.stamp === file.stamp;
        if (isKnown && (isLive || this.changes.touching(path).length)) return;
        if (!isLive) {
            await this.takeUp(new Map([[path, file]]));
            return;
        }
        const copy = await inMemory(file.contents);
        const edit = { title: `Add ${nameOf(path)}`, options: [], paths: [], adds: new Map([[path, copy]]) };
        this.changes.add({ edit, lines: [], files: new Map(edit.adds) });
    }

    /** The browser does not say which folder a single file came from. */
    private namesakeOf(name: string): string | undefined {
        const wanted = name.toLowerCase();
        const known = [...this.files.keys()].filter((path) => nameOf(path).toLowerCase() === wanted);
        return known.length === 1 ? known[0] : known.find((path) => !topOf(path));
    }
}
