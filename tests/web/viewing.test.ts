// The view, and the ways of getting at it.
import assert from "node:assert/strict";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import type { Page } from "playwright-core";

import {
    buttonNamed,
    choose,
    colorsIn,
    drop,
    edit,
    modOf,
    openPage,
    save,
    scratch,
    sees,
    settled,
    SOLDIER,
    TANK,
    TANK_FILES,
    WALL,
} from "./support";

async function tabTo(page: Page, selector: string, most = 60): Promise<void> {
    for (let i = 0; i <= most; i++) {
        if (await page.locator(`${selector}:focus`).count()) return;
        await page.keyboard.press("Tab");
    }
    assert.fail(`the keyboard does not reach ${selector}`);
}

async function pictureOf(page: Page): Promise<Buffer> {
    await settled(page);
    return page.locator("#view canvas").screenshot({ mask: [page.locator("#marked"), page.locator(".note")] });
}

test("a faulty bone is marked and named, and its rule explained", async (t) => {
    const page = await openPage(t);
    await drop(page, "corpus/pivot/parent-order/crane.w3d");
    await sees(page, "#marked", "bone ARM");
    await sees(page, ".labels .marked", "ARM");
    await page.getByText("Why this matters").click();
    await sees(page, ".explanation dt", "To mend it");
});

test("parts can be hidden and chosen, and bones named", async (t) => {
    const page = await openPage(t);
    await buttonNamed(page, "Try a broken tank").click();
    const whole = await colorsIn(page);
    await page.locator(".cause .head").click();
    assert.equal((await colorsIn(page)).yellow, 0);
    await page.getByLabel("Show HULL").uncheck();
    assert.ok((await colorsIn(page)).green < whole.green / 2);
    await buttonNamed(page, /^BARREL \d+ triangles/).click();
    await sees(page, "#marked", "mesh BARREL");
    await page.getByLabel("Bones", { exact: true }).check();
    await sees(page, ".labels span", "TURRET");
});

test("two versions stand side by side, and a removed bone is marked in the old one", async (t) => {
    const page = await openPage(t);
    await drop(page, "corpus/change/bone-removed/new/tank.w3d");
    await sees(page, "#model-name", "tank.w3d");
    await choose(page, "Compare…", "corpus/change/bone-removed/old/tank.w3d");
    await buttonNamed(page, /bone FLAG: it was removed/).click();
    await sees(page, "#old-view .labels .marked", "FLAG");
    assert.equal(await page.locator(".pane canvas:visible").count(), 2);
    await buttonNamed(page, "Swap old and new").click();
    await sees(page, "#changes", /bone FLAG: .*added/);
    await buttonNamed(page, "Back to the problems").click();
    await sees(page, "#verdict", "Checked");
    await settled(page);
    assert.equal(await page.locator(".pane canvas:visible").count(), 1);
});

test("at a phone's width, the keyboard alone turns the model and repairs it", async (t) => {
    const page = await openPage(t, { width: 360 });
    await tabTo(page, "#sample");
    await page.keyboard.press("Enter");
    await sees(page, "#marked", "6 triangles");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await tabTo(page, "#view canvas");
    const near = await colorsIn(page);
    for (const key of "----") await page.keyboard.press(key);
    assert.ok((await colorsIn(page)).green < near.green / 2);
    await tabTo(page, "#verdict .primary");
    await page.keyboard.press("Enter");
    await sees(page, "#verdict h2:focus", "No problems found");
    await tabTo(page, "#download");
    await save(page, scratch(t), () => page.keyboard.press("Enter"));
});

test("without WebGL, the findings and the parts still show", async (t) => {
    const page = await openPage(t, { flags: ["--disable-3d-apis"] });
    await buttonNamed(page, "Try a broken tank").click();
    await sees(page, "#view", "WebGL is off");
    await sees(page, ".cause", "reaches 66 of 72 triangles");
    await sees(page, "#inspector", "TURRET");
});

test("a bone that game data asks for in vain shows the bones that there are", async (t) => {
    const page = await openPage(t);
    await drop(page, "corpus/ini/particle-bone-missing");
    await sees(page, "#marked", "It has no bone Smoke");
    await sees(page, ".labels span", "ROOTTRANSFORM");
});

test("a model is first framed as Show all frames it", async (t) => {
    const page = await openPage(t);
    await buttonNamed(page, "Try a broken tank").click();
    await choose(page, "Compare…", TANK_FILES.slice(0, 1));
    await sees(page, "#comparison", "No differences");
    const first = await colorsIn(page);
    await buttonNamed(page, "Show all").click();
    assert.deepEqual(await colorsIn(page), first);
});

test("a comparison counts each mesh that changed", async (t) => {
    const page = await openPage(t);
    await buttonNamed(page, "Try a broken tank").click();
    await edit(page, "Replace: tank_paint.tga", { "New texture": "snow.tga" });
    await buttonNamed(page, "Before and after").click();
    await sees(page, "#comparison-title", "5 differences");
    await sees(page, "#changes", "5 of this kind");
});

for (const width of [360, 1280]) {
    test(`a chosen cause stays in sight when the one above closes, at a width of ${String(width)}`, async (t) => {
        const page = await openPage(t, { width });
        await drop(page, "corpus/pivot");
        await page.getByText("Why this matters").click();
        await sees(page, ".explanation dt", "To mend it");
        const head = page.locator(".cause .head").nth(1);
        await head.evaluate((element) => element.scrollIntoView());
        await head.click();
        const isUncovered = (element: Element) => {
            const { x, y } = element.getBoundingClientRect();
            return element.contains(document.elementFromPoint(x + 20, y + 20));
        };
        assert.ok(await head.evaluate(isUncovered));
    });
}

test("a sound model among broken ones says that it is sound", async (t) => {
    const page = await openPage(t);
    await drop(page, TANK, "corpus/valid/textured-ms3d");
    await page.getByText(/^Models \(/).click();
    await buttonNamed(page, /^chest\.ms3d/).click();
    await sees(page, "#marked", "No errors or warnings in this file");
});

test("a skin stays in view while its skeleton and its animation arrive, and then moves", async (t) => {
    const page = await openPage(t);
    await drop(page, join(SOLDIER, "gi_skn.w3d"));
    await sees(page, "#view-note", "Its skeleton GI_SKL was not found");
    await drop(page, join(SOLDIER, "rigs/GI_SKL.W3D"));
    await sees(page, "#model-name", "gi_skn.w3d with GI_SKL.W3D");
    assert.doesNotMatch(await page.innerText("#view-note"), /skeleton/);
    await drop(page, join(SOLDIER, "gi_run.w3d"));
    await sees(page, "#model-name", "gi_skn.w3d with gi_run.w3d");
    await sees(page, "#frame-number", /^0 \//);
    const first = await pictureOf(page);
    await page.getByLabel("Frame").press("End");
    assert.notDeepEqual(await pictureOf(page), first);
    await page.getByLabel("Frame").press("Home");
    assert.deepEqual(await pictureOf(page), first);
    await buttonNamed(page, "Play").click();
    await page.waitForFunction(() => /^[1-9]/.test(document.getElementById("frame-number")?.innerText ?? ""));
    await buttonNamed(page, "Pause").click();
    await page.getByLabel("Animation").selectOption("At rest");
    await page.locator("#play:disabled").waitFor();
    assert.deepEqual(await page.locator("#animation option").allTextContents(), ["At rest", "gi_run"]);
});

test("an animation alone names its skeleton, and with the rest it moves the skin", async (t) => {
    const page = await openPage(t);
    await drop(page, join(SOLDIER, "gi_run.w3d"));
    await sees(page, "#view-note", "It needs the skeleton GI_SKL");
    await buttonNamed(page, "Start over").click();
    await drop(page, ...["rigs/GI_SKL.W3D", "gi_run.w3d", "gi_skn.w3d"].map((name) => join(SOLDIER, name)));
    await sees(page, "#model-name", /^gi_skn\.w3d/);
    await page.getByLabel("Animation").selectOption("gi_run");
    await page.locator("#play:enabled").waitFor();
});

test("an MS3D model alone is sound, and takes a texture whatever folder its path names", async (t) => {
    const page = await openPage(t);
    await drop(page, "corpus/valid/textured-ms3d/models/chest.ms3d");
    await sees(page, "#headline", "No problems found");
    await sees(page, "#inspector .texture", /wood\.tgaNot among the files/);
    await drop(page, "corpus/valid/textured-ms3d/skins/wood.tga");
    await sees(page, "#inspector .texture", /wood\.tgaReplace/);
    await sees(page, "#headline", "No problems found");
});

test("an MS3D model in a folder gets a dropped texture where its path leads", async (t) => {
    const page = await openPage(t, { plain: true });
    const mod = modOf(t, "corpus/valid/textured-ms3d");
    rmSync(join(mod, "skins"), { recursive: true });
    await drop(page, mod);
    await sees(page, "#inspector .texture", /wood\.tgaMissing/);
    await drop(page, "corpus/valid/textured-ms3d/skins/wood.tga");
    await sees(page, "#headline", "No problems found");
});

test("a texture of a second stage is listed too", async (t) => {
    const page = await openPage(t);
    await drop(page, "corpus/material/too-many-stages--at-limit/crate.w3d");
    for (const name of ["crate.tga", "dirt.tga"]) await sees(page, "#inspector .texture", name);
});

test("before and after a repair, the mended collision tree is a difference", async (t) => {
    const page = await openPage(t);
    await buttonNamed(page, "Try a broken tank").click();
    await buttonNamed(page, "Repair 1 problem").click();
    await sees(page, "#headline", "No problems found");
    await buttonNamed(page, "Before and after").click();
    await sees(page, "#comparison", /1 difference.*mended.*reaches 66 of 72 triangles/s);
});

test("two dropped exports are compared with each other", async (t) => {
    const page = await openPage(t);
    const old = modOf(t, "corpus/change/bone-removed/old");
    renameSync(join(old, "tank.w3d"), join(old, "tank (1).w3d"));
    await drop(page, join(old, "tank (1).w3d"));
    await sees(page, "#model-name", "tank (1).w3d");
    await drop(page, "corpus/change/bone-removed/new/tank.w3d");
    await sees(page, "#model-name", "tank.w3d");
    await buttonNamed(page, "Compare…").click();
    await buttonNamed(page, "Compare").click();
    await sees(page, "#changes", "bone FLAG: it was removed");
});

test("another model's name is no fault that a comparison finds mended", async (t) => {
    const page = await openPage(t);
    await drop(page, join(TANK, "tank.w3d"), join(WALL, "wall.w3d"));
    await settled(page);
    await buttonNamed(page, "Compare…").click();
    await buttonNamed(page, "Compare").click();
    await sees(page, "#comparison-news", "mended");
    assert.doesNotMatch(await page.innerText("#comparison-news"), /differs from the file's/);
});

test("at a phone's width nothing covers Cancel, and the report is a few keys away", async (t) => {
    const page = await openPage(t, { width: 360 });
    await drop(page, "corpus/pivot");
    await sees(page, "#headline:focus", "errors");
    await tabTo(page, "#save-html", 2);
    await settled(page);
    const isUncovered = await page.evaluate(() => {
        document.getElementById("activity")?.removeAttribute("hidden");
        return [0, document.body.scrollHeight].map((top) => {
            scrollTo({ top });
            const { x = 0, y = 0 } = document.getElementById("cancel")?.getBoundingClientRect() ?? {};
            return document.elementFromPoint(x + 9, y + 9)?.id;
        });
    });
    assert.deepEqual(isUncovered, ["cancel", "cancel"]);
});
