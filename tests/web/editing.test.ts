// What comes out: repaired and edited models, and the report.
import assert from "node:assert/strict";
import { copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";

import { unzipSync } from "fflate";

import {
    buttonNamed,
    choose,
    colorsIn,
    command,
    drop,
    openPage,
    save,
    scratch,
    sees,
    TANK,
    TANK_FILES,
} from "./support";

/** A BIG archive with one member. */
function packed(name: string, contents: Buffer): Buffer {
    const table = Buffer.concat([Buffer.from("BIGF"), Buffer.alloc(20), Buffer.from(`${name}\0`)]);
    table.writeUInt32LE(table.length + contents.length, 4);
    [1, table.length, table.length, contents.length].forEach((value, i) => table.writeUInt32BE(value, 8 + 4 * i));
    return Buffer.concat([table, contents]);
}

test("with no server, a dropped model shows its fault and is saved repaired", async (t) => {
    const page = await openPage(t, { fromDisk: true });
    await drop(page, ...TANK_FILES);
    await sees(page, "#marked", "6 triangles");
    const broken = await colorsIn(page);
    assert.ok(broken.yellow > 1000 && broken.green > 10_000, JSON.stringify(broken));

    const folder = scratch(t);
    const saved = await save(page, folder, () => buttonNamed(page, "Repair 1 problem and download").click());
    assert.equal(basename(saved), "tank.w3d");
    assert.equal(command(".", ...TANK_FILES).status, 1);
    assert.equal(command(folder, "--fail-on", "info", "tank.w3d").status, 0);

    await sees(page, "#verdict", "No problems found");
    const repaired = await colorsIn(page);
    assert.ok(repaired.yellow === 0 && repaired.green > 10_000, JSON.stringify(repaired));
});

test("several repairs come as a zip, with the command's bytes", async (t) => {
    const page = await openPage(t, { fromDisk: true });
    const folder = scratch(t);
    cpSync(TANK, join(folder, "mod/tank"), { recursive: true });
    cpSync("corpus/aabtree/leaf-coverage", join(folder, "mod/wall"), { recursive: true });
    await drop(page, join(folder, "mod"));
    const zip = await save(page, folder, () => buttonNamed(page, "Repair 2 problems and download").click());
    await sees(page, "#verdict", "No problems found");
    command(folder, "--fix", "mod");
    const expected = ["mod/tank/tank.w3d", "mod/wall/wall.w3d"].map((path) => [
        path,
        new Uint8Array(readFileSync(join(folder, path))),
    ]);
    assert.deepEqual({ ...unzipSync(readFileSync(zip)) }, Object.fromEntries(expected));
});

test("a repair that changes meaning is made only on its own button", async (t) => {
    const page = await openPage(t);
    await drop(page, "corpus/pivot/rotation-not-unit");
    await sees(page, ".cause", "changes its meaning");
    assert.equal(await page.locator("#verdict .primary").count(), 0);
    const saved = await save(page, scratch(t), () => buttonNamed(page, "Repair anyway and download").click());
    assert.equal(command(".", "--fail-on", "warning", saved).status, 0);
});

test("a model in an archive shows its fault, and is edited as a loose copy", async (t) => {
    const page = await openPage(t);
    const folder = scratch(t);
    writeFileSync(join(folder, "mod.big"), packed("Art\\W3D\\tank.w3d", readFileSync(join(TANK, "tank.w3d"))));
    await drop(page, join(folder, "mod.big"));
    await sees(page, "#marked", "6 triangles");
    await buttonNamed(page, "Replace tank_paint.tga").click();
    await page.getByLabel("The new texture's name").fill("snow.tga");
    await save(page, folder, () => buttonNamed(page, "Replace and download").click());
    await sees(page, "#message", "The archive is as it was");
    assert.match(command(folder, "--outline", "tank.w3d").stdout, /snow\.tga/);
});

test("a texture is replaced as the command does it, and a bad name is refused", async (t) => {
    const page = await openPage(t);
    const folder = scratch(t);
    await buttonNamed(page, "Try a broken tank").click();
    await buttonNamed(page, "Replace tank_paint.tga").click();
    await page.getByLabel("The new texture's name").fill("art/snow.tga");
    await buttonNamed(page, "Replace and download").click();
    await sees(page, ".message.error", "art/snow.tga");

    copyFileSync(join(TANK, "tank_links.tga"), join(folder, "snow.tga"));
    await buttonNamed(page, "Replace tank_paint.tga").click();
    await choose(page, "Choose an image", join(folder, "snow.tga"));
    const saved = await save(page, folder, () => buttonNamed(page, "Replace and download").click());
    cpSync(TANK, join(folder, "own"), { recursive: true });
    command(join(folder, "own"), "--replace-texture", "tank_paint.tga=snow.tga", "tank.w3d");
    assert.deepEqual(readFileSync(saved), readFileSync(join(folder, "own/tank.w3d")));

    await sees(page, "#inspector", "snow.tga");
    await buttonNamed(page, "Before and after").click();
    await sees(page, "#changes", "from tank_paint.tga to snow.tga");
});

test("the HTML report can be saved", async (t) => {
    const page = await openPage(t);
    await buttonNamed(page, "Try a broken tank").click();
    const saved = await save(page, scratch(t), () => buttonNamed(page, "HTML").click());
    assert.equal(basename(saved), "w3dlint-report.html");
    assert.match(readFileSync(saved, "utf8"), /^<!doctype html>[^]*reaches 66 of 72 triangles/i);
});
