// Does the user's actions one after the other, with the bar that shows and cancels them, and the message that they leave.
import { plain } from "../advice";
import { button, byId, type Child, fill, fillInPages, find, make, numeral } from "../dom";
import type { Progress, Watch } from "../protocol";

const LINES_A_PAGE = 3;
const REDRAW_MS = 200;

export const messageOf = (error: unknown): string => plain(error instanceof Error ? error.message : String(error));

function showProgress({ activity, done, total }: Progress): void {
    const bar = find("progress", HTMLProgressElement);
    bar.value = total ? done / total : 0;
    const count = `${numeral(done)} ${total ? `of ${numeral(total)}` : "so far"}`;
    fill(byId("activity-text"), done || total ? `${activity}: ${count}` : `${activity}…`);
}

export class Activity {
    private current = new AbortController();
    private queue = Promise.resolve();
    private waiting = 0;

    /** Also the actions that wait for their turn. */
    cancel(): void {
        this.current.abort();
        this.current = new AbortController();
        byId("activity").hidden = true;
    }

    /** A failure becomes the message. */
    run(title: string, work: (watch: Watch) => Promise<void> | void): Promise<void> {
        const { signal } = this.current;
        let due = 0;
        const onProgress = (progress: Progress) => {
            if (signal.aborted || performance.now() < due) return;
            due = performance.now() + REDRAW_MS;
            showProgress(progress);
        };
        this.waiting++;
        document.body.classList.add("busy");
        return (this.queue = this.queue.then(async () => {
            try {
                signal.throwIfAborted();
                showProgress({ activity: title, done: 0, total: 0 });
                byId("activity").hidden = false;
                await work({ signal, onProgress });
            } catch (error) {
                if (!signal.aborted) this.say("error", messageOf(error));
            }
            byId("activity").hidden = --this.waiting === 0 || this.current.signal !== signal;
            document.body.classList.toggle("busy", this.waiting > 0);
        }));
    }

    say(tone: "good" | "warning" | "error", text: string, lines: readonly string[] = [], ...more: Child[]): void {
        const close = button("×", () => this.hush(), "close");
        close.ariaLabel = "Dismiss";
        const list = make("ul");
        fillInPages(list, lines, LINES_A_PAGE, (line) => make("li", {}, line));
        const message = make("div", { className: `message ${tone}` }, close, make("p", {}, text), list, ...more);
        fill(byId("message"), message);
        message.scrollIntoView({ block: "nearest" });
    }

    hush(): void {
        fill(byId("message"));
    }
}
