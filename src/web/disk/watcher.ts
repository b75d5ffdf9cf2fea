// Notices that files have changed: at once where the browser observes a folder, and elsewhere by looking now and then.
import type { Disk } from "./disk";

/** An exporter writes in pieces. */
const QUIET_MS = 200;
const SHORTEST_REST_MS = 700;
/** So that a large mod leaves the processor to the exporter. */
const RESTS_PER_LOOK = 8;

export class Watcher {
    private readonly touched = new Set<string>();
    private quiet = 0;
    private isLooking = false;

    constructor(
        private readonly disk: () => Disk,
        private readonly onChange: (places: string[]) => void,
    ) {
        // An observer can miss changes, as on a network drive.
        addEventListener("focus", () => void this.look(true));
        void this.poll();
    }

    readonly touch = (places: Iterable<string>): void => {
        for (const place of places) this.touched.add(place);
        if (!this.touched.size) return;
        clearTimeout(this.quiet);
        this.quiet = setTimeout(() => {
            this.onChange([...this.touched]);
            this.touched.clear();
        }, QUIET_MS);
    };

    private async look(withObserved: boolean): Promise<void> {
        if (this.isLooking || document.hidden) return;
        this.isLooking = true;
        const disk = this.disk();
        const update = await disk.look(disk.places(withObserved));
        this.isLooking = false;
        if (update.size) this.touch(update.keys());
    }

    private async poll(): Promise<void> {
        for (;;) {
            const start = performance.now();
            await this.look(false);
            const rest = Math.max(SHORTEST_REST_MS, (performance.now() - start) * RESTS_PER_LOOK);
            await new Promise((resume) => setTimeout(resume, rest));
        }
    }
}
