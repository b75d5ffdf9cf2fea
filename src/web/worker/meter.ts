// Tells the page how far a job is, but no more often than it can show.
import type { Progress } from "../protocol";

const INTERVAL_MS = 100;

export class Meter {
    private lastTold = -Infinity;

    constructor(private readonly send: (progress: Progress) => void) {}

    step(activity: () => string, done: number, total: number): void {
        if (performance.now() - this.lastTold < INTERVAL_MS) return;
        this.lastTold = performance.now();
        this.send({ activity: activity(), done, total });
    }
}
