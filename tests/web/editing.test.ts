// Repairs and edits: that they give the command's bytes, and that none is lost on its way to the download.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test, type TestContext } from "node:test";

import type { Page } from "playwright-core";

import {
    buttonNamed,
    choose,
    colorsIn,
    command,
    downloadChanges,
    drop,
    edit,
    filesIn,
    modOf,
    openPage,
    packed,
    scratch,
    sees,
    settled,
    showModel,
    SOLDIER,
    TANK,
    TANK_FILES,
    WALL,
} from "./support";

const TURRET = "corpus/ini/turret-bone-missing";

/** The download must be just what these commands change in the mod. */
async function assertDownloadIs(t: TestContext, page: Page, mod: string, ...commands: string[][]): Promise<void> {
    const copy = modOf(t, mod);
    for (const args of commands) assert.notEqual(command(copy, ...args).status, 2, args.join(" "));
    const [before, after] = [filesIn(mod), filesIn(copy)];
    const changed = Object.entries(after).filter(([path, bytes]) => !before[path]?.equals(bytes));
    const removed = Object.keys(before).filter((path) => !after[path] && path !== "expected.txt");
    const { "delete-these-files.txt": removals, ...files } = await downloadChanges(t, page);
    const isZip = changed.length + removed.length > 1;
    assert.deepEqual(
        files,
        Object.fromEntries(changed.map(([path, bytes]) => [isZip ? `mod/${path}` : basename(path), bytes])),
    );
    assert.equal(removals?.toString() ?? "", removed.map((path) => `mod/${path}\r\n`).join(""));
}

test("with no server, a dropped model shows its fault and is downloaded repaired", async (t) => {
    const page = await openPage(t, { fromDisk: true });
    await drop(page, ...TANK_FILES);
    await sees(page, "#marked", "6 triangles");
    const broken = await colorsIn(page);
    assert.ok(broken.yellow > 1000 && broken.green > 10_000, JSON.stringify(broken));
    await buttonNamed(page, "Repair 1 problem").click();
    await sees(page, "#verdict", "No problems found");
    const repaired = await colorsIn(page);
    assert.ok(repaired.yellow === 0 && repaired.green > 10_000, JSON.stringify(repaired));
    await assertDownloadIs(t, page, TANK, ["--fix"]);
});

test("with no server, a dropped folder is repaired, and each file has its undo", async (t) => {
    const page = await openPage(t, { fromDisk: true });
    const mod = modOf(t, TANK, WALL);
    await drop(page, mod);
    await buttonNamed(page, "Repair 2 problems").click();
    await sees(page, "#verdict", "No problems found");
    await assertDownloadIs(t, page, mod, ["--fix"]);
    await buttonNamed(page, "Undo wall.w3d").click();
    await sees(page, ".cause", "reaches 2 of 8 triangles");
    await assertDownloadIs(t, page, mod, ["--fix", "tank.w3d"]);
});

for (const plain of [false, true]) {
    test(`two repairs make one download, and outlast another drop of the ${plain ? "plain" : "live"} folder`, async (t) => {
        const page = await openPage(t, { plain });
        const mod = modOf(t, TANK, WALL);
        await drop(page, mod);
        await buttonNamed(page, "Repair this").click();
        await sees(page, "#headline", /^1 error/);
        await downloadChanges(t, page);
        await buttonNamed(page, "Repair 1 problem").click();
        await sees(page, "#headline", "No problems found");
        writeFileSync(join(mod, "notes.txt"), "just words\n");
        await drop(page, mod);
        await sees(page, "#file-count", "5 files");
        await assertDownloadIs(t, page, mod, ["--fix"]);

        command(mod, "--fix");
        await drop(page, mod);
        await page.locator("#changed").waitFor({ state: "hidden" });
    });
}

test("a repair after an export starts from that export", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, TANK);
    await drop(page, join(mod, "tank.w3d"));
    await sees(page, "#marked", "6 triangles");
    await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true })); // so that nothing notices
    command(mod, "--replace-texture", "tank_paint=snow", "tank.w3d");
    await buttonNamed(page, "Repair 1 problem").click();
    await sees(page, "#headline", "No problems found");
    await assertDownloadIs(t, page, mod, ["--fix"]);
});

test("where the browser cannot read the new export, the old one is not repaired", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, TANK);
    await choose(page, "Choose files", join(mod, "tank.w3d"));
    await sees(page, "#marked", "6 triangles");
    await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    command(mod, "--replace-texture", "tank_paint=snow", "tank.w3d");
    await buttonNamed(page, "Repair 1 problem").click();
    await sees(page, ".message.error", /Nothing could be changed.*tank\.w3d: it has changed or gone/);
    assert.equal(await page.isVisible("#changed"), false);
    assert.doesNotMatch(await page.innerText("#news"), /Nothing broke/);
});

test("an export over a repaired model is told, and the repair can be made again", async (t) => {
    const page = await openPage(t, { plain: true });
    const mod = modOf(t, TANK);
    await drop(page, mod);
    await buttonNamed(page, "Repair 1 problem").click();
    await sees(page, "#headline", "No problems found");
    await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    command(mod, "--replace-texture", "tank_paint=tank_links", "tank.w3d");
    await buttonNamed(page, "Download").click();
    await sees(page, ".message.error", "tank.w3d has changed on the disk, so nothing was downloaded");
    await sees(page, "#set-aside", '"Repair" is set aside');
    await buttonNamed(page, "Make it again").click();
    await sees(page, "#changed-title", "1 changed file");
    await assertDownloadIs(t, page, mod, ["--fix"]);
});

test("starting over asks before it discards changes", async (t) => {
    const page = await openPage(t);
    await drop(page, ...TANK_FILES);
    await buttonNamed(page, "Repair 1 problem").click();
    await sees(page, "#headline", "No problems found");
    await buttonNamed(page, "Start over").click();
    await page.locator("#dialog [data-closes]").click();
    await sees(page, "#changed-files", "tank.w3d");
    await buttonNamed(page, "Start over").click();
    await buttonNamed(page, "Discard them").click();
    await sees(page, "#welcome", "Drop a model");
});

test("a repair that changes meaning is made only on its own button", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, "corpus/pivot/rotation-not-unit");
    await drop(page, mod);
    await sees(page, ".cause", "changes its meaning");
    assert.equal(await page.locator("#verdict .primary").count(), 0);
    await buttonNamed(page, "Repair anyway").click();
    await assertDownloadIs(t, page, mod, ["--fix", "--unsafe-fixes"]);
});

test("a model in an archive is edited as a loose copy, which keeps every edit", async (t) => {
    const page = await openPage(t);
    const archive = join(scratch(t), "mod.big");
    writeFileSync(archive, packed("Art\\W3D\\tank.w3d", readFileSync(join(TANK, "tank.w3d"))));
    await drop(page, archive);
    await sees(page, "#marked", "6 triangles");
    await edit(page, "Replace: tank_paint.tga", { "New texture": "snow.tga" });
    await showModel(page, "mod.big:");
    await edit(page, "Replace: tank_links.tga", { "New texture": "mud.tga" });
    const replace = (pair: string) => ["--replace-texture", pair, "tank.w3d"];
    await assertDownloadIs(t, page, TANK, replace("tank_paint.tga=snow.tga"), replace("tank_links.tga=mud.tga"));
});

test("a texture is replaced by an image from the disk, and a bad name is refused", async (t) => {
    const page = await openPage(t);
    await buttonNamed(page, "Try a broken tank").click();
    await edit(page, "Replace: tank_paint.tga", { "New texture": "art/snow.tga" });
    await sees(page, ".message.error", "the name art/snow.tga holds a path");

    const snow = join(scratch(t), "snow.tga");
    copyFileSync(join(TANK, "tank_links.tga"), snow);
    await buttonNamed(page, "Replace: tank_paint.tga").click();
    await choose(page, "Choose an image", snow);
    await page.waitForFunction(() => document.querySelector<HTMLInputElement>("#field-0")?.value === "snow.tga");
    await buttonNamed(page, "Replace").click();
    await sees(page, "#inspector .texture", /snow\.tgaReplace/);
    assert.deepEqual(Object.keys(await downloadChanges(t, page)), ["snow.tga", "tank.w3d"]);
    await buttonNamed(page, "Before and after").click();
    await sees(page, "#changes", "from tank_paint.tga to snow.tga");
});

test("the texture, part, bone and model in view are edited as the command does it", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, TANK);
    await drop(page, mod);
    await edit(page, "Rename: tank_paint.tga", { "New name": "camo" });
    await buttonNamed(page, /^BARREL \d+ triangles/).click();
    await edit(page, "Rename: BARREL", { "New name": "GUN" });
    await page.getByText(/^Bones \(/).click();
    await buttonNamed(page, /^TURRET on /).click();
    await edit(page, "Add a bone: TURRET", { Name: "SMOKE", X: "1.5", Z: "-2" });
    await buttonNamed(page, /^SMOKE on TURRET/).click();
    await edit(page, "Move: SMOKE", { Y: "3" });
    await edit(page, "Copy: tank.w3d", { "New name": "tank_s" });
    await sees(page, "#model-name", "tank_s.w3d");
    await edit(page, "Rename: tank_s.w3d", { "New name": "tank_n" });
    await sees(page, "#model-name", "tank_n.w3d");
    assert.equal(await page.innerText("#news"), "");
    await assertDownloadIs(
        t,
        page,
        mod,
        ["--rename-texture", "tank_paint=camo"],
        ["--rename-bone", "BARREL=GUN", "--rename-mesh", "BARREL=GUN", "tank.w3d"],
        ["--set-bone", "SMOKE=TURRET@1.5,3,-2", "tank.w3d"],
        ["--copy-model", "tank=tank_n"],
    );

    await buttonNamed(page, "Undo camo.tga").click();
    await sees(page, "#dialog", /undone with it.*Rename BARREL to GUN/s);
    await buttonNamed(page, "Undo").click();
    await sees(page, "#changed", /1 changed file.*tank_n\.w3d/s);
});

test("a part is moved to another bone, and one is removed", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, TANK);
    await drop(page, mod);
    await buttonNamed(page, /^BARREL \d+ triangles/).click();
    await edit(page, "Move to a bone: BARREL", { Bone: "TURRET" });
    await buttonNamed(page, /^HULL \d+ triangles/).click();
    await buttonNamed(page, "Remove: HULL").click();
    await assertDownloadIs(
        t,
        page,
        mod,
        ["--move-part", "BARREL=TURRET", "tank.w3d"],
        ["--remove-part", "HULL", "tank.w3d"],
    );
});

test("a damaged asset.dat is written anew, and a repair is undone together with it", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, TANK);
    writeFileSync(join(mod, "asset.dat"), "ALAE");
    await drop(page, mod);
    await page.getByLabel("Game", { exact: true }).selectOption("BFME2");
    await settled(page);
    await page.locator(".cause .head", { hasText: "asset.dat" }).click();
    await buttonNamed(page, "Write a new asset.dat").click();
    const write = ["--write-asset-dat", "asset.dat"];
    await assertDownloadIs(t, page, mod, write);
    await buttonNamed(page, "Repair 1 problem").click();
    await assertDownloadIs(t, page, mod, write, ["--fix", "--game", "bfme2"]);
    await buttonNamed(page, "Undo tank.w3d").click();
    await assertDownloadIs(t, page, mod, write);
});

test("a finding's edit goes to its own model, also after another has come into view", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, TURRET);
    await drop(page, mod);
    await sees(page, "#marked", "It has no bone Turret");
    copyFileSync(join(WALL, "wall.w3d"), join(mod, "wall.w3d"));
    await sees(page, "#model-name", "wall.w3d");
    await edit(page, "Add the bone…", {});
    assert.deepEqual(Object.keys(await downloadChanges(t, page)), ["Tank.w3d"]);
});

test("a bone that game data asks for is added, or another is renamed", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, TURRET);
    await drop(page, mod);
    await edit(page, "Add the bone…", { Z: "4" });
    await sees(page, "#news", /mended.*has no bone Turret/);
    await assertDownloadIs(t, page, mod, ["--set-bone", "Turret=ROOTTRANSFORM@0,0,4", "Art/W3D/Tank.w3d"]);
    await buttonNamed(page, "Undo Tank.w3d").click();
    await page.locator("#news button").click();
    await edit(page, "Rename a bone…", {});
    await sees(page, "#changed-files", "Rename TURRET01 to Turret");
    await sees(page, "#headline", "No problems found");
});

test("the edit that advice spells out is a button", async (t) => {
    const page = await openPage(t);
    await drop(page, modOf(t, "corpus/name/file-name-too-long"));
    await sees(page, ".cause .body", "at most 15 characters");
    await page.locator(".offers").getByText("Rename…").click();
    await buttonNamed(page, "Rename").click();
    await sees(page, "#headline", "No problems found");
});

for (const rule of ["ref/part-bone-out-of-range", "model/missing-part", "texture/missing"]) {
    test(`the edit that ${rule} advises is one click`, async (t) => {
        const page = await openPage(t);
        const mod = modOf(t, `corpus/${rule}`);
        const [, option = "", value = "", path = ""] =
            /run: w3dlint (\S+) "(.*)" "(.*)"/.exec(command(mod).stdout) ?? [];
        await drop(page, mod);
        await page.locator(".offers .hint + button").last().click();
        await assertDownloadIs(t, page, mod, [option, value, path]);
    });
}

test("an edit is offered also where no shell could take the file's path", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, "corpus/model/missing-part");
    renameSync(mod, `${mod} 100%!`);
    await drop(page, `${mod} 100%!`);
    await page
        .locator(".offers")
        .getByRole("button", { name: /^Remove / })
        .click();
    await sees(page, "#message", "done, but not saved yet");
});

test("a file that a repair has moved comes back with one undo", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, "corpus/ref/wrong-folder");
    await drop(page, mod);
    await buttonNamed(page, "Repair anyway").click();
    await assertDownloadIs(t, page, mod, ["--fix", "--unsafe-fixes"]);
    await buttonNamed(page, "Undo Tank.w3d").first().click();
    await page.locator("#changed").waitFor({ state: "hidden" });
});

test("a renamed skeleton takes its skin and animations along", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, SOLDIER);
    renameSync(join(mod, "rigs/GI_SKL.W3D"), join(mod, "rigs/MAN_SKL.w3d"));
    await drop(page, mod);
    await settled(page);
    await page.getByRole("searchbox").fill("name/differs-from-file");
    await page.locator(".cause .head", { hasText: "differs from the file's" }).click();
    assert.equal(await buttonNamed(page, "Repair anyway").count(), 0);
    await buttonNamed(page, "Rename it to MAN_SKL everywhere").click();
    await sees(page, "#headline", "No problems found");
    for (const [path, bytes] of Object.entries(await downloadChanges(t, page)))
        writeFileSync(join(mod, "..", path), bytes);
    assert.equal(command(mod, "--fail-on", "warning").status, 0);
    assert.match(command(mod, "--outline", "gi_run.w3d").stdout, /MAN_SKL/);
});

test("a browser's name for a download is taken off the file, and not written into it", async (t) => {
    const page = await openPage(t);
    const path = join(scratch(t), "wall (1).w3d");
    const mended = modOf(t, WALL);
    command(mended, "--fix");
    copyFileSync(join(mended, "wall.w3d"), path);
    await drop(page, path);
    await sees(page, ".cause .body", "Rename the file to");
    assert.deepEqual(await page.locator(".offers button").allTextContents(), ["Rename the file to WALL.w3d"]);
    await page.click(".offers button");
    await sees(page, "#headline", "No problems found");
    assert.deepEqual((await downloadChanges(t, page))["WALL.w3d"], readFileSync(path));
});
