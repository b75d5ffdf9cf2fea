// A live folder: that the page follows it, and what Save does to it.
import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test, type TestContext } from "node:test";

import type { Page } from "playwright-core";

import { openFolder, readFiles, writeFiles } from "./private_folder";
import {
    buttonNamed,
    choose,
    colorsIn,
    command,
    drop,
    edit,
    filesIn,
    modOf,
    openPage,
    sees,
    settled,
    TANK,
    WALL,
} from "./support";

const BROKEN_TANK = readFileSync(join(TANK, "tank.w3d"));

/** The files of these folders after a command. */
function after(t: TestContext, folders: string[], ...args: string[]): Record<string, Buffer> {
    const mod = modOf(t, ...folders);
    command(mod, ...args);
    return filesIn(mod);
}

async function repairBoth(t: TestContext): Promise<[Page, Record<string, Buffer>]> {
    const page = await openPage(t);
    const mod = modOf(t, TANK, WALL);
    await openFolder(page, mod);
    await buttonNamed(page, "Repair 2 problems").click();
    await sees(page, "#headline", "No problems found");
    return [page, filesIn(mod)];
}

async function save(page: Page): Promise<void> {
    await settled(page);
    await buttonNamed(page, "Save…").click();
    await buttonNamed(page, "Save").click();
}

/** Lets the writing of one file fail, or never end. */
async function spoilWriting(page: Page, name: string, how: "fails" | "hangs"): Promise<void> {
    await page.evaluate(
        ([spoiled, way]) => {
            const { prototype } = FileSystemFileHandle;
            const usual = Reflect.get(prototype, "createWritable");
            prototype.createWritable = async function (this: FileSystemFileHandle) {
                const stream = await usual.call(this);
                if (this.name !== spoiled) return stream;
                stream.close = () => {
                    document.title = "spoiled";
                    return way === "fails" ? Promise.reject(new Error("The disk is full.")) : new Promise(() => null);
                };
                return stream;
            };
        },
        [name, how],
    );
}

for (const observes of [true, false]) {
    test(`an export shows with its news and the same camera, ${observes ? "with" : "without"} an observer`, async (t) => {
        const page = await openPage(t);
        if (observes) await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
        else await page.evaluate(() => Reflect.deleteProperty(window, "FileSystemObserver"));
        const mended = after(t, [TANK], "--fix");
        await writeFiles(page, mended);
        await openFolder(page);
        await sees(page, "#headline", "No problems found");
        await settled(page);
        for (const key of ["-", "-", "ArrowLeft"]) await page.locator("#view canvas").press(key);
        const before = await colorsIn(page);

        await writeFiles(page, { "tank.w3d": BROKEN_TANK });
        await sees(page, "#news", /tank\.w3d changed.*new error.*reaches 66 of 72 triangles/);
        await sees(page, "#marked", "6 triangles");
        await writeFiles(page, { "tank.w3d": mended["tank.w3d"] ?? null });
        await sees(page, "#news", /mended.*reaches 66 of 72 triangles/);
        assert.deepEqual(await colorsIn(page), before);

        await writeFiles(page, { "walls/wall.w3d": readFileSync(join(WALL, "wall.w3d")) });
        await sees(page, "#model-name", "wall.w3d");
        await writeFiles(page, { walls: null });
        await sees(page, "#filters", "Models (1)");
    });
}

test("a dropped folder is live too, and an export that is cut short mends nothing", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, TANK);
    await drop(page, mod);
    await sees(page, "#marked", "6 triangles");
    writeFileSync(join(mod, "tank.w3d"), BROKEN_TANK.subarray(0, 500));
    await sees(page, "#news", "new error");
    assert.doesNotMatch(await page.innerText("#news"), /mended/);
});

test("Save asks, and then writes what the command would", async (t) => {
    const [page, originals] = await repairBoth(t);
    await page.getByText(/^Models \(/).click();
    await page.locator("#models button", { hasText: "tank.w3d" }).click();
    await edit(page, "Rename: tank_paint.tga", { "New name": "camo" });
    await buttonNamed(page, "Save…").click();
    await sees(page, "#dialog", /Save 4 files.*Remove mod\/tank_paint\.tga/s);
    await page.locator("#dialog [data-closes]").click();
    assert.deepEqual(await readFiles(page), originals);

    await save(page);
    await sees(page, "#message", "Saved 4 files");
    await page.locator("#changed").waitFor({ state: "hidden" });
    const mod = modOf(t, TANK, WALL);
    command(mod, "--fix");
    command(mod, "--rename-texture", "tank_paint=camo");
    assert.deepEqual(await readFiles(page), filesIn(mod));
    await settled(page);
    await sees(page, "#headline", "No problems found");
});

test("Save does not overwrite an export that came while it asked", async (t) => {
    const [page, originals] = await repairBoth(t);
    const exported = {
        "tank.w3d": after(t, [TANK], "--replace-texture", "tank_paint=snow", "tank.w3d")["tank.w3d"] ?? null,
    };
    await buttonNamed(page, "Save…").click();
    await writeFiles(page, exported);
    await buttonNamed(page, "Save").click();
    await sees(page, ".message.error", "nothing was saved");
    await sees(page, "#set-aside", "tank.w3d changed on the disk");
    assert.deepEqual(await readFiles(page), { ...originals, ...exported });
});

test("Save does not overwrite an export that comes while it writes", async (t) => {
    const [page, originals] = await repairBoth(t);
    await page.evaluate(() => {
        const { prototype } = FileSystemFileHandle;
        const usual = Reflect.get(prototype, "createWritable");
        prototype.createWritable = async function (this: FileSystemFileHandle) {
            if (this.name === "wall.w3d") {
                const exporter = await usual.call(this);
                await exporter.write("a new export");
                await exporter.close();
            }
            return usual.call(this);
        };
    });
    await save(page);
    await sees(page, ".message.error", "mod/wall.w3d has changed on the disk. Nothing was saved.");
    assert.deepEqual(await readFiles(page), { ...originals, "wall.w3d": Buffer.from("a new export") });
});

test("a save that fails halfway is taken back, and its changes are kept", async (t) => {
    const [page, originals] = await repairBoth(t);
    await spoilWriting(page, "wall.w3d", "fails");
    await save(page);
    await sees(page, ".message.error", "The disk is full. Nothing was saved.");
    assert.deepEqual(await readFiles(page), originals);
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await writeFiles(page, { "notes.txt": Buffer.from("just words") });
    await sees(page, "#news", "notes.txt");
    await sees(page, "#changed-title", "2 changed files");
});

test("a save that is cut off loses no original, and the next visit says so", async (t) => {
    const [page, originals] = await repairBoth(t);
    await spoilWriting(page, "wall.w3d", "hangs");
    await save(page);
    await page.waitForFunction(() => document.title === "spoiled");
    page.on("dialog", (dialog) => void dialog.accept());
    await page.reload();
    const left = await readFiles(page);
    assert.notDeepEqual(left["tank.w3d"], originals["tank.w3d"]);
    assert.deepEqual(
        [left["tank.w3d.w3dlint-original"], left["wall.w3d"]],
        [originals["tank.w3d"], originals["wall.w3d"]],
    );
    await openFolder(page);
    await sees(page, "#notices", "tank.w3d.w3dlint-original: a save was interrupted");
});

test("where the browser hides INI files from a live folder, the page says so and takes a copy", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, "corpus/ini/turret-bone-missing");
    await writeFiles(page, Object.fromEntries(Object.entries(filesIn(mod)).filter(([path]) => !path.endsWith(".ini"))));
    await page.evaluate(() => {
        const { prototype } = FileSystemDirectoryHandle;
        const usual = Reflect.get(prototype, "getFileHandle");
        prototype.getFileHandle = function (this: FileSystemDirectoryHandle, name, options) {
            return name.endsWith(".ini")
                ? Promise.reject(new TypeError("Name is not allowed."))
                : usual.call(this, name, options);
        };
    });
    await openFolder(page);
    await sees(page, "#headline", "Not everything could be checked");
    await choose(page, "Choose the folder once more", mod);
    await sees(page, ".cause", "has no bone Turret");
    await writeFiles(page, { "wall.w3d": readFileSync(join(WALL, "wall.w3d")) });
    await sees(page, "#headline", "1 error and 1 warning");

    const ini = join(mod, Object.keys(filesIn(mod)).find((path) => /Data.*\.ini$/.test(path)) ?? "");
    writeFileSync(ini, readFileSync(ini, "latin1").replace("= Turret", "= Turret01"), "latin1");
    await sees(page, "#notices", "it has changed");
    cpSync(join(WALL, "wall.w3d"), join(mod, "wall.w3d"));
    await choose(page, "Choose the folder once more", mod);
    await page.locator(".cause", { hasText: "has no bone Turret" }).waitFor({ state: "detached" });
    await sees(page, "#headline", /^1 error$/);
});

test("a renamed model keeps its faults, and news comes into sight above a long list", async (t) => {
    const page = await openPage(t);
    const mod = modOf(t, WALL);
    cpSync("corpus/pivot", join(mod, "pivot"), { recursive: true });
    await drop(page, mod);
    await page.locator(".cause").last().scrollIntoViewIfNeeded();
    renameSync(join(mod, "wall.w3d"), join(mod, "fence.w3d"));
    await sees(page, "#news", "differs from the file's");
    assert.doesNotMatch(await page.innerText("#news"), /collision tree/);
    assert.ok(((await page.locator("#news").boundingBox())?.y ?? -1) >= 0);
});
