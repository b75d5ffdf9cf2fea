// The bar that shows long work and cancels it, and the message that work leaves.
import { button, byId, fill, find, make } from "../dom";
import type { Watch } from "../jobs";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export class Activity {
    private current = new AbortController();

    constructor(onCancel: () => void) {
        byId("cancel").onclick = () => {
            this.stop();
            onCancel();
        };
    }

    stop(): void {
        this.current.abort();
        byId("activity").hidden = true;
    }

    /** Ends any earlier work. Gives undefined if this is cancelled in turn, or fails. */
    async during<Result>(
        title: string,
        work: (watch: Watch) => Promise<Result>,
        onFailure = (message: string) => this.say("error", message),
    ): Promise<Result | undefined> {
        this.stop();
        const { signal } = (this.current = new AbortController());
        const bar = find("progress", HTMLProgressElement);
        bar.removeAttribute("value");
        fill(byId("activity-text"), `${title}…`);
        byId("activity").hidden = false;
        try {
            const result = await work({
                signal,
                onProgress: ({ activity, done, total, unit = "so far" }) => {
                    if (signal.aborted) return;
                    if (total) bar.value = done / total;
                    else bar.removeAttribute("value");
                    const count = `${done.toLocaleString("en")} ${total ? `of ${total.toLocaleString("en")}` : unit}`;
                    fill(byId("activity-text"), done || total ? `${activity}: ${count}` : `${activity}…`);
                },
            });
            return signal.aborted ? undefined : result;
        } catch (error) {
            if (!signal.aborted) onFailure(messageOf(error));
            return undefined;
        } finally {
            if (!signal.aborted) byId("activity").hidden = true;
        }
    }

    say(tone: "good" | "error", text: string, ...more: (Node | false)[]): void {
        const close = button("×", () => this.hush(), "close");
        close.ariaLabel = "Dismiss";
        fill(byId("message"), make("div", { className: `message ${tone}` }, close, make("p", {}, text), ...more));
    }

    hush(): void {
        fill(byId("message"));
    }
}
