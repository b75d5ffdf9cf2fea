// Two versions of one model: the list of what changed, in place of the results.
import { byId, counted, fill } from "../dom";
import { nameOf } from "../paths";
import type { Project } from "../project";
import type { Contents } from "../protocol";
import { compare } from "../tasks";
import type { Activity } from "./activity";
import { CauseList } from "./causes";
import type { Stage } from "./stage";

export interface Version {
    title: string;
    contents: Contents;
}

export class Comparison {
    private readonly changes: CauseList;

    constructor(
        private readonly stage: Stage,
        private readonly activity: Activity,
    ) {
        this.changes = new CauseList(byId("changes"), {
            show: (findings) => stage.mark(findings, findings.length > 0),
        });
    }

    async open(project: Project, path: string, older: Version, newer: Version): Promise<void> {
        const versions = [older.contents, newer.contents] as const;
        const report = await this.activity.during("Comparing", (watch) => compare(project, path, versions, watch));
        if (!report) return;
        this.activity.hush();
        this.changes.set(report);
        this.changes.render();
        const headline = report.findings.length ? counted(report.findings.length, "difference") : "No differences";
        fill(byId("comparison-title"), report.failures[0]?.message ?? `${headline} in ${nameOf(path)}`);
        fill(byId("old-title"), `Old: ${older.title}`);
        fill(byId("new-title"), `New: ${newer.title}`);
        byId("swap").onclick = () => void this.open(project, path, newer, older);
        byId("comparison").hidden = false;
        byId("comparison-title").focus();
        this.stage.open(project, path, versions);
    }

    close(): void {
        byId("comparison").hidden = true;
    }
}
