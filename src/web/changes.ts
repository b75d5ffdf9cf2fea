// The repairs and edits that the disk does not have yet, in the order in which they were made.
import type { Edit } from "./edits";
import { areEqual, type Update } from "./protocol";

/** Its files change together, or not at all. */
export interface Step {
    edit: Edit;
    /** What it changed, in words. */
    lines: string[];
    files: Update;
}

/** A step whose file has changed on the disk since. It can be made again. */
export interface SetAside {
    step: Step;
    path: string;
}

export class Changes {
    steps: Step[] = [];
    setAside: SetAside[] = [];
    /** Whether the last download holds all of them. */
    areDownloaded = false;

    constructor(private readonly isOnDisk: (path: string) => boolean) {}

    /** What each changed path holds in the end. */
    get files(): Update {
        const files = new Map(this.steps.flatMap((step) => [...step.files]));
        for (const [path, contents] of files) if (!contents && !this.isOnDisk(path)) files.delete(path);
        return files;
    }

    get wouldBeLost(): boolean {
        return this.files.size > 0 && !this.areDownloaded;
    }

    add(step: Step): void {
        this.steps.push(step);
        this.areDownloaded = false;
    }

    touching(path: string): Step[] {
        return this.steps.filter(({ files }) => files.has(path));
    }

    /** The step, and the later ones that build on it. */
    restingOn(first: Step): Step[] {
        const found = [first];
        for (const step of this.steps.slice(this.steps.indexOf(first) + 1))
            if ([...step.files.keys()].some((path) => found.some(({ files }) => files.has(path)))) found.push(step);
        return found;
    }

    undo(first: Step): Step[] {
        const undone = this.restingOn(first);
        this.steps = this.steps.filter((step) => !undone.includes(step));
        this.areDownloaded = false;
        return undone;
    }

    /** Takes up what the disk has now. A step that it has caught up with is done; one that it has overtaken is set aside. */
    async follow(update: Update): Promise<void> {
        const overtaken: string[] = [];
        for (const [path, contents] of update) {
            const steps = this.touching(path);
            const matches = await Promise.all(steps.map(({ files }) => areEqual(files.get(path) ?? null, contents)));
            for (const { files } of steps.slice(0, matches.lastIndexOf(true) + 1)) files.delete(path);
            if (!matches.includes(true)) overtaken.push(path);
        }
        for (const path of overtaken) {
            const [first] = this.touching(path);
            if (first) this.setAside.push(...this.undo(first).map((step) => ({ step, path })));
        }
        this.steps = this.files.size ? this.steps.filter(({ files }) => files.size) : [];
    }
}
