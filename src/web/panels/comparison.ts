// Two versions of one model: the list of what changed, in place of the results.
import { byId, counted, fill, make } from "../dom";
import { nameOf } from "../paths";
import { areEqual, type Watch } from "../protocol";
import type { Tasks, Version } from "../tasks";
import { type CauseActions, CauseList } from "./causes";
import { newsList } from "./news";
import type { Stage } from "./stage";

export class Comparison {
    private readonly changes: CauseList;

    constructor(
        private readonly stage: Stage,
        explain: CauseActions["explain"],
    ) {
        this.changes = new CauseList(byId("changes"), {
            show: (findings, turns) => stage.mark(findings, turns),
            explain,
        });
    }

    get isOpen(): boolean {
        return !byId("comparison").hidden;
    }

    /** A repair may change only what is not compared, such as a collision tree. It then shows in what was mended. */
    async open(tasks: Tasks, path: string, older: Version, newer: Version, watch: Watch): Promise<void> {
        const [report, news] = await tasks.compare(path, older, newer, watch);
        const isSame = await areEqual(older.contents, newer.contents);
        watch.signal.throwIfAborted();
        this.changes.close();
        this.changes.set(report);
        this.changes.render();
        const causes = [news.broken, news.mended].map((findings) => new Set(findings.map(({ cause }) => cause)).size);
        const count = causes.reduce((sum, size) => sum + size, report.findings.length);
        const headline = count ? counted(count, "difference") : isSame ? "No differences" : "No visible differences";
        const unseen = "The bytes differ, but only in order, rounding, padding or the collision tree.";
        fill(byId("comparison-title"), report.failures[0]?.message ?? `${headline} in ${nameOf(path)}`);
        const list = newsList(news, (finding) => this.stage.mark([finding], true));
        fill(byId("comparison-news"), !count && !isSame && make("p", {}, unseen), list);
        fill(byId("old-title"), `Old: ${older.title}`);
        fill(byId("new-title"), `New: ${newer.title}`);
        byId("comparison").hidden = false;
        byId("comparison-title").focus();
        this.stage.compare(path, older, newer);
    }

    close(): void {
        byId("comparison").hidden = true;
    }
}
