// What goes in, and that the page finds in it what the command does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import type { Report } from "../../src/web/report";
import { buttonNamed, choose, command, drop, openPage, save, scratch, sees, TANK, TANK_FILES } from "./support";

const AS_JSON = ["--format", "json", "--min-severity", "info"];

test("the whole corpus gives the command's report, with progress, and can be cancelled", async (t) => {
    const page = await openPage(t);
    const folder = scratch(t);
    execFileSync("tests/copy-corpus", [folder]);
    await choose(page, "Choose a folder", join(folder, "corpus"));
    await sees(page, "#activity", /(Checking|Resolving): [\d,]+ of [\d,]+/);
    await buttonNamed(page, "Cancel").click();
    await sees(page, "#message", "Cancelled.");
    assert.equal(await page.isVisible("#results"), false);

    await buttonNamed(page, "Check again").click();
    await page.getByLabel(/\d+ notes/).check();
    const saved = await save(page, scratch(t), () => buttonNamed(page, "JSON").click());
    const expected = command(folder, ...AS_JSON, "corpus").stdout;
    assert.deepEqual(JSON.parse(readFileSync(saved, "utf8")), JSON.parse(expected));

    const { causes } = JSON.parse(expected) as Report;
    const listed = () => page.locator("#causes .text").allTextContents();
    assert.ok(causes.length > 500);
    await page.locator("#causes > .more button").click();
    assert.deepEqual(
        await listed(),
        causes.slice(0, 120).map((cause) => cause.message),
    );

    await page.getByLabel(/\d+ errors/).uncheck();
    await page.getByLabel("Effect").selectOption("cosmetic");
    await page.getByRole("searchbox").fill("CORPUS\\Pivot\\");
    const wanted = causes.filter(
        ({ severity, effect, path }) => severity !== "error" && effect === "cosmetic" && path.includes("corpus/pivot/"),
    );
    assert.ok(wanted.length > 0);
    assert.deepEqual(
        await listed(),
        wanted.map((cause) => cause.message),
    );
});

test("archives are checked inside, and their models can be seen", async (t) => {
    const page = await openPage(t);
    const folder = "corpus/valid/archives";
    await drop(page, join(folder, "mod.big"), join(folder, "mod.mix"));
    await sees(page, "#verdict", "No problems found");
    await sees(page, "#inspector", "Parts (");
    await page.getByText(/^Models \(/).click();
    await sees(page, "#models", "mod.big:");
    await sees(page, "#models", "mod.mix:");
});

test("a dropped folder's game is detected, and can be changed", async (t) => {
    const page = await openPage(t);
    const folder = join(scratch(t), "mod");
    cpSync("corpus/valid/bfme2-skin", folder, { recursive: true });
    writeFileSync(join(folder, "units.ini"), "Object Elf\n  ShockwaveResistance = 1\nEnd\n");
    await drop(page, folder);
    await sees(page, "#verdict", "No problems found");
    assert.match(await page.innerText("#automatic-game"), /^BFME2 \(detected\)/);
    await page.getByLabel("Game", { exact: true }).selectOption("Renegade");
    const [cause] = (JSON.parse(command(folder, ...AS_JSON, "--game", "renegade").stdout) as Report).causes;
    assert.ok(cause);
    await sees(page, "#causes", cause.message);
});

test("a base settles the names that the files do not have", async (t) => {
    const page = await openPage(t);
    await drop(page, join(TANK, "tank.w3d"));
    await sees(page, "#verdict", "could be the game's own");
    await buttonNamed(page, "add the base game").click();
    await choose(page, "Choose archives", "corpus/valid/archives/mod.big");
    await sees(page, "#causes", "tank_paint.tga");
    await buttonNamed(page, "Base game (1)").click();
    await buttonNamed(page, "Remove all").click();
    await sees(page, "#verdict", "could be the game's own");
});

test("foreign, damaged and oversized files are named, and the rest is checked", async (t) => {
    const page = await openPage(t);
    const folder = scratch(t);
    const paths = ["notes.docx", "<img src=x>.w3d", "cut.w3d", "huge.w3d"].map((name) => join(folder, name));
    for (const path of paths) writeFileSync(path, "just words\n");
    copyFileSync(join(TANK, "tank.w3d"), join(folder, "cut.w3d"));
    truncateSync(join(folder, "cut.w3d"), 5000);
    truncateSync(join(folder, "huge.w3d"), 5 * 2 ** 30);
    await drop(page, ...paths, ...TANK_FILES);
    await sees(page, "#notices", "notes.docx: skipped: not a model");
    await sees(page, ".cause", /is text, not a W3D model.*<img src=x>\.w3d/);
    await sees(page, ".cause", /error.*cut\.w3d/);
    await sees(page, ".cause", /huge\.w3d/);
    await sees(page, ".cause", "reaches 66 of 72 triangles");
});

test("a file that overfills the browser's memory is left out", async (t) => {
    const page = await openPage(t, { flags: ["--js-flags=--wasm-max-mem-pages=1024"] });
    const large = join(scratch(t), "large.w3d");
    writeFileSync(large, "");
    truncateSync(large, 100 << 20);
    await drop(page, large, ...TANK_FILES);
    await sees(page, "#notices", /large\.w3d: .*too large for this browser's memory/);
    await sees(page, ".cause", "reaches 66 of 72 triangles");
});

test("settings that cannot be followed can be set aside", async (t) => {
    const page = await openPage(t);
    const settings = join(scratch(t), "w3dlint.ini");
    writeFileSync(settings, "[w3dlint]\nbase = ../retail\n");
    await drop(page, settings, ...TANK_FILES);
    await sees(page, "#panel", "retail");
    await buttonNamed(page, "Check without w3dlint.ini").click();
    await sees(page, ".cause", "reaches 66 of 72 triangles");
});

test("a new export replaces its file in the mod, and can be compared with the one that it overwrote", async (t) => {
    const page = await openPage(t);
    const mod = join(scratch(t), "mod");
    cpSync(TANK, join(mod, "art"), { recursive: true });
    await drop(page, mod);
    await sees(page, "#marked", "6 triangles");
    command(mod, "--replace-texture", "tank_links.tga=tank_paint.tga", "art/tank.w3d");
    await drop(page, join(mod, "art/tank.w3d"));
    await buttonNamed(page, "Before and after").click();
    await sees(page, "#changes", "from tank_links.tga to tank_paint.tga");
    await buttonNamed(page, "Back to the problems").click();
    await sees(page, "#filters", "Models (1)");
});

test("a folder that is dropped again loses the files that were deleted", async (t) => {
    const page = await openPage(t);
    const mod = join(scratch(t), "mod");
    cpSync(TANK, mod, { recursive: true });
    writeFileSync(join(mod, "junk.w3d"), "just words\n");
    await drop(page, mod);
    await sees(page, "#filters", "Models (2)");
    rmSync(join(mod, "junk.w3d"));
    await drop(page, mod);
    await sees(page, "#filters", "Models (1)");
});

test("a texture that is dropped later reaches the model in view", async (t) => {
    const page = await openPage(t);
    const mod = join(scratch(t), "mod");
    cpSync(TANK, mod, { recursive: true, filter: (path) => !path.endsWith("tank_paint.tga") });
    await drop(page, mod);
    await sees(page, "#inspector .texture", /tank_paint\.tga(Missing|Not added)/);
    await drop(page, join(TANK, "tank_paint.tga"));
    await sees(page, "#inspector .texture", /tank_paint\.tgaReplace/);
});

test("a drop that interrupts the listing of a folder is added to it", async (t) => {
    const page = await openPage(t);
    // The first listing never ends.
    await page.evaluate(() => {
        const stall = ({ dataTransfer }: DragEvent) => {
            const entry = dataTransfer?.items[0]?.webkitGetAsEntry() as FileSystemDirectoryEntry;
            const readers = Object.getPrototypeOf(entry.createReader()) as FileSystemDirectoryReader;
            const usual = Object.getOwnPropertyDescriptors(readers);
            readers.readEntries = () => Object.defineProperties(readers, usual);
        };
        addEventListener("drop", stall, { capture: true, once: true });
    });
    await drop(page, "corpus/valid/textured-ms3d");
    await sees(page, "#activity", "Listing the files");
    await drop(page, ...TANK_FILES);
    await sees(page, "#filters", "Models (2)");
});

test("there is progress while files are listed and the game is detected", async (t) => {
    const page = await openPage(t);
    const mod = scratch(t);
    writeFileSync(join(mod, "units.ini"), "Object Elf\nEnd\n");
    const told = await page.evaluateHandle(() => {
        const texts: (string | null)[] = [];
        new MutationObserver((changes) => {
            texts.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)));
        }).observe(document.body, { childList: true, subtree: true });
        return texts;
    });
    await drop(page, mod);
    await page.locator("#results").waitFor();
    assert.match((await told.jsonValue()).join("\n"), /Listing the files: 1 so far[^]*Detecting the game: 1 MB read/);
});
