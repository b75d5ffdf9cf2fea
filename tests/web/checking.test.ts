// What goes in, and that the page finds in it what the command does.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { adviceOf, plain } from "../../src/web/advice";
import type { Report } from "../../src/web/report";
import {
    buttonNamed,
    choose,
    command,
    drop,
    modOf,
    openPage,
    packed,
    save,
    scratch,
    sees,
    settled,
    showModel,
    TANK,
    TANK_FILES,
    WALL,
} from "./support";

const AS_JSON = ["--format", "json", "--min-severity", "info"];

test("the whole corpus gives the command's report, with progress, and can be cancelled", async (t) => {
    const page = await openPage(t, { plain: true });
    const folder = scratch(t);
    execFileSync("tests/copy-corpus", [folder]);
    await choose(page, "Open a mod's folder", join(folder, "corpus"));
    const cancelOnProgress = () =>
        /(Reading|Checking): [\d,]+ of/.test(document.body.innerText) &&
        (document.getElementById("cancel")?.click() ?? true);
    await page.waitForFunction(cancelOnProgress);
    await sees(page, "#message", "Cancelled.");
    assert.equal(await page.isVisible("#results"), false);

    await sees(page, "#message button:focus", "Check again");
    await page.keyboard.press("Enter");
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
    await page.getByText("2 names not found").click();
    await sees(page, "#unchecked-names", /tank_paint.*named in tank\.w3d/);
    await buttonNamed(page, "Add the base game to check them").click();
    const base = join(scratch(t), "mod.big");
    writeFileSync(base, packed("Art\\Textures\\tank_links.tga", readFileSync(join(TANK, "tank_links.tga"))));
    await choose(page, "Choose archives or lists", base);
    await sees(page, "#causes", "tank_paint.tga");
    await buttonNamed(page, "Remove mod.big").click();
    await sees(page, "#verdict", "could be the game's own");
});

test("bases count in the order in which they were added", async (t) => {
    const page = await openPage(t);
    const folder = scratch(t);
    const name = "Art\\Textures\\tank_paint.tga";
    writeFileSync(join(folder, "TexturesZH.big"), packed(name, readFileSync(join(TANK, "tank_paint.tga"))));
    writeFileSync(join(folder, "Textures.big"), packed(name, Buffer.from("no image")));
    await drop(page, join(TANK, "tank.w3d"));
    await buttonNamed(page, "Base game…").click();
    await choose(page, "Choose archives or lists", join(folder, "TexturesZH.big"));
    await sees(page, "#base-files", "1. TexturesZH.big");
    await choose(page, "Choose archives or lists", join(folder, "Textures.big"));
    await sees(page, "#base-files", "2. Textures.big");
    await settled(page);
    await sees(page, "#inspector .texture", /tank_paint\.tgaReplace/);
    await buttonNamed(page, "Move Textures.big up").click();
    await sees(page, "#inspector .texture", /tank_paint\.tgaThere, but cannot be read/);
    await buttonNamed(page, "Remove Textures.big").click();
    await sees(page, "#inspector .texture", /tank_paint\.tgaReplace/);
});

for (const list of ["retail.csv", "retail.manifest"]) {
    test(`${list} from the dialog stands in for the base of w3dlint.ini`, async (t) => {
        const page = await openPage(t);
        const mod = modOf(t, "corpus/valid/manifest");
        for (const name of ["retail.csv", "retail.manifest"]) rmSync(join(mod, name));
        writeFileSync(join(mod, "w3dlint.ini"), "[w3dlint]\nbase = C:/Games/Zero Hour\n[rules]\nref = error\n");
        await drop(page, mod);
        await buttonNamed(page, "Choose the base game").click();
        await choose(page, "Choose archives or lists", join("corpus/valid/manifest", list));
        await sees(page, "#verdict", "Checked 1 file");
        assert.equal(await page.isVisible("#unchecked"), false);
        assert.equal(await page.innerText("#automatic-game"), "As w3dlint.ini says");
    });
}

test("an archive beside a loose model is checked too", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, "corpus/valid/mesh");
    writeFileSync(join(mod, "art.big"), packed("Art\\W3D\\tank.w3d", readFileSync(join(TANK, "tank.w3d"))));
    await drop(page, mod);
    await sees(page, ".cause", /reaches 66 of 72 triangles.*tank\.w3d/);
    await sees(page, "#marked", "6 triangles");
});

test("a JPEG alone is not called clean, and each file that was passed over is named", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, "corpus/valid/mesh");
    const photo = join(scratch(t), "photo.jpg");
    writeFileSync(photo, Buffer.from("ffd8ffe000104a46494600", "hex"));
    await drop(page, photo);
    await sees(page, "#headline", "Nothing to check");
    copyFileSync(join(WALL, "wall.w3d"), join(mod, "wall.w3d"));
    writeFileSync(join(mod, "w3dlint.ini"), "[w3dlint]\nexclude = wall.w3d\n");
    writeFileSync(join(mod, "notes.txt"), "just words\n");
    await drop(page, mod);
    await sees(page, "#headline", "No problems found");
    await page.click("#skipped-title");
    for (const line of [
        /photo\.jpg: an image is checked only/,
        /notes\.txt: it is not a model/,
        /wall\.w3d: w3dlint\.ini excludes/,
    ])
        await sees(page, "#skipped-files li", line);
    await showModel(page, "wall.w3d");
    await sees(page, "#models li", /not checkedwall\.w3d/);
});

for (const way of ["dropped", "chosen"]) {
    test(`a broken texture that was ${way} and then saved again is not forgotten`, async (t) => {
        const page = await openPage(t);
        const mod = modOf(t, TANK);
        command(mod, "--fix");
        const [model, links, paint] = ["tank.w3d", "tank_links.tga", "tank_paint.tga"].map((name) => join(mod, name));
        assert.ok(model && links && paint);
        truncateSync(paint, 100);
        if (way === "dropped") await drop(page, model, links, paint);
        else await choose(page, "Choose files", [model, links, paint]);
        await sees(page, "#headline", "1 error");
        truncateSync(paint, 200);
        await drop(page, model);
        await sees(page, "#news", "changed at");
        if (way === "dropped") await sees(page, ".cause", /error.*tank_paint\.tga.*\b(200|182)\b/);
        else await sees(page, "#notices", "tank_paint.tga: it has changed or gone since you added it");
        assert.doesNotMatch(await page.innerText("#headline"), /No problems/);
    });
}

test("a finding in game data counts for the model that it is about", async (t) => {
    const page = await openPage(t);
    await drop(page, "corpus/ini/turret-bone-missing");
    await showModel(page, "Tank_D.w3d");
    await sees(page, "#marked", "No errors or warnings");
    await showModel(page, "Tank.w3d");
    await sees(page, "#models li", /1 warningTank\.w3d/);
    await sees(page, "#marked", "It has no bone Turret");
});

test("a search for an INI object finds what its models lack, and the report holds just that", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, TANK, WALL);
    rmSync(join(mod, "tank_links.tga"));
    command(mod, "--copy-model", "tank=zebra");
    mkdirSync(join(mod, "Data/INI"), { recursive: true });
    const draw = "  Draw = W3DModelDraw ModuleTag_01\n    DefaultConditionState\n      Model = zebra\n    End\n  End\n";
    writeFileSync(join(mod, "Data/INI/Units.ini"), `Object Crusader\n${draw}End\n`);
    writeFileSync(join(mod, "w3dlint.ini"), "[w3dlint]\nbase = none\n");
    await drop(page, mod);
    await page.getByLabel("Game", { exact: true }).selectOption("Zero Hour");
    await settled(page);
    await page.getByRole("searchbox").fill("crusader");
    await page.locator(".cause .head", { hasText: "no texture is called tank_links" }).click();
    await sees(page, "#model-name", "zebra.w3d");
    const listed = await page.locator("#causes .text").allTextContents();
    assert.equal(listed.length, 2);

    const report = readFileSync(await save(page, scratch(t), () => buttonNamed(page, "Report").click()), "utf8");
    assert.deepEqual(
        [...report.matchAll(/<\/b> (.*)<\/h2>/g)].map(([, message]) => message),
        listed,
    );
    assert.match(report, /<h1>mod: 1 error and 1 warning<\/h1>\n<p>Game: Zero Hour\./);
    assert.equal(report.match(/<img /g)?.length, 2);
    assert.doesNotMatch(report, /w3dlint --|--fix|--base/);

    const json = readFileSync(await save(page, scratch(t), () => buttonNamed(page, "JSON").click()), "utf8");
    const { causes, findings } = JSON.parse(json) as Report;
    assert.deepEqual(
        causes.map(({ message }) => message),
        listed,
    );
    assert.ok(findings.every(({ cause, rule }) => causes[cause]?.rule === rule));
    assert.match(json, /"causes": 2,/);
    assert.doesNotMatch(json, /wall\.w3d/);
});

test("no advice and no explanation tells of a command line", () => {
    const { findings } = JSON.parse(command(".", ...AS_JSON, "corpus").stdout) as Report;
    const explained = [...new Set(findings.map(({ rule }) => rule))].map(
        (rule) => command(".", "--explain", rule).stdout,
    );
    const texts = [...findings.map(adviceOf), ...explained.flatMap((text) => text.split("\n\n"))];
    assert.ok(findings.some(({ advice }) => advice.includes("w3dlint --rename-")));
    for (const text of texts) assert.doesNotMatch(plain(text.replace(/\s+/g, " ")), /[\s`]--[a-z]|run:/);
    assert.equal(plain("Shots pass. `w3dlint --fix` rebuilds the tree."), "Shots pass. The repair rebuilds the tree.");
    assert.equal(
        plain('Export again. If a.tga is meant, run: w3dlint --rename-mesh "A.001=A" "a.w3d"'),
        "Export again.",
    );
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
    const page = await openPage(t, { plain: true });
    const mod = join(scratch(t), "mod");
    cpSync(TANK, join(mod, "art"), { recursive: true });
    await drop(page, mod);
    await sees(page, "#marked", "6 triangles");
    command(mod, "--replace-texture", "tank_links.tga=tank_paint.tga", "art/tank.w3d");
    await drop(page, join(mod, "art/tank.w3d"));
    await sees(page, "#news", "tank.w3d changed");
    await settled(page);
    await buttonNamed(page, "Before and after").click();
    await sees(page, "#changes", "from tank_links.tga to tank_paint.tga");
    await buttonNamed(page, "Back to the problems").click();
    await sees(page, "#filters", "Models (1)");
});

test("a folder that is dropped again loses the files that were deleted", async (t) => {
    const page = await openPage(t, { plain: true });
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
    await sees(page, "#inspector .texture", /tank_paint\.tgaNot among the files/);
    await drop(page, join(TANK, "tank_paint.tga"));
    await sees(page, "#inspector .texture", /tank_paint\.tgaReplace/);
});

test("a drop during the check of another is added to it", async (t) => {
    const page = await openPage(t);
    await drop(page, "corpus/valid/textured-ms3d");
    await drop(page, ...TANK_FILES);
    await sees(page, "#filters", "Models (2)");
});
