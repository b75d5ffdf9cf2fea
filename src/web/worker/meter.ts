// Tells the page how far a job is. Where the library counts nothing, as through a mod's game data, the bytes do.
import type { Progress } from "../protocol";

const INTERVAL_MS = 50;
const SILENCE_MS = 300;

export class Meter {
    private bytes = 0;
    private lastTold = -Infinity;
    private lastStep = -Infinity;

    constructor(
        private activity: string,
        private readonly send: (progress: Progress) => void,
    ) {}

    step(progress: Progress): void {
        this.activity = progress.activity;
        this.lastStep = performance.now();
        this.tell(progress, progress.done >= progress.total);
    }

    read(size: number): void {
        this.bytes += size;
        if (performance.now() - this.lastStep < SILENCE_MS) return;
        this.tell({ activity: this.activity, done: Math.ceil(this.bytes / 1e6), total: 0, unit: "MB read" }, false);
    }

    private tell(progress: Progress, isLast: boolean): void {
        if (performance.now() - this.lastTold < INTERVAL_MS && !isLast) return;
        this.lastTold = performance.now();
        this.send(progress);
    }
}
