// Times the page beside the command, on a copy of the mod in BENCH_DIR. docs/performance.md explains the figures.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { command, drop, openPage, PROGRAM, scratch, settled } from "./support";

const RUNS = Number(process.env.BENCH_RUNS ?? 11);
const EMPTY_CHUNK = Buffer.from("ffff000000000000", "hex");

/** When the page next becomes busy, has painted its results, and has painted its model. */
function watchClock(page: Page): Promise<() => Promise<number[]>> {
    const watching = page.evaluateHandle(() => {
        const times: Promise<number>[] = [];
        const painted = () =>
            new Promise<number>((at) => requestAnimationFrame(() => setTimeout(() => at(Date.now()))));
        const isBusy = () => document.body.classList.contains("busy");
        const stages = [isBusy, () => !isBusy(), () => document.getElementById("stage")?.ariaBusy !== "true"];
        const done = new Promise<number[]>((resolve) => {
            new MutationObserver(() => {
                while (stages[times.length]?.()) times.push(times.length ? painted() : Promise.resolve(Date.now()));
                if (times.length === stages.length) resolve(Promise.all(times));
            }).observe(document.body, { attributeFilter: ["class", "aria-busy"], subtree: true });
        });
        return { done };
    });
    return watching.then((handle) => () => handle.evaluate(({ done }) => done));
}

/** A shell does the timing, since Node takes as long to start a program as the check does to run. */
function timeCommand(cwd: string, game: string): number {
    const script = 'TIMEFORMAT=%R; { time "$0" --game "$1" --min-severity info >/dev/null 2>&1; } 2>&1; :';
    return (
        1000 * Number(execFileSync("bash", ["-c", script, PROGRAM, game], { cwd, encoding: "utf8" }).replace(",", "."))
    );
}

test("the page beside the command", async (t) => {
    const mod = join(scratch(t), "mod");
    cpSync(process.env.BENCH_DIR ?? "", mod, { recursive: true, dereference: true });
    execFileSync("chmod", ["-R", "u+w", mod]);
    const model = readdirSync(mod, { recursive: true, encoding: "utf8" }).find((path) => /\.w3d$/i.test(path));
    assert.ok(model, "the mod has no model");
    const game = command(mod, "--detect-game").stdout.trim();
    const rows: number[][] = [];
    for (let run = 0; run < RUNS; run++) {
        const page = await openPage(t);
        await page.waitForTimeout(2000); // as long as it takes to find the folder
        const byCommand = timeCommand(mod, game);
        let clock = await watchClock(page);
        await drop(page, mod);
        const [dropped = 0, checked = 0] = await clock();
        await settled(page);
        await page.waitForTimeout(1000);
        clock = await watchClock(page);
        const exported = Date.now();
        appendFileSync(join(mod, model), EMPTY_CHUNK);
        const [noticed = 0, checkedAgain = 0, shown = 0] = await clock();
        rows.push([byCommand, checked - dropped, checkedAgain - noticed, shown - exported]);
        await page.close();
    }
    const median = (column: number) => rows.map((row) => row[column] ?? 0).sort((a, b) => a - b)[RUNS >> 1] ?? 0;
    const tell = (title: string, column: number, base?: number) => {
        const ratio = base === undefined ? "" : (median(column) / median(base)).toFixed(2);
        console.log(`${title.padEnd(34)}${median(column).toFixed().padStart(6)} ms${ratio.padStart(8)}`);
    };
    tell("w3dlint", 0);
    tell("the page, from drop to findings", 1, 0);
    tell("again, after one changed model", 2, 1);
    tell("from that export to its model", 3);
});
