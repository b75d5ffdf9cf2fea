// The view, and the ways of getting at it.
import assert from "node:assert/strict";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { buttonNamed, choose, colorsIn, drop, openPage, save, scratch, sees, TANK, TANK_FILES } from "./support";

async function tabTo(page: Page, selector: string): Promise<void> {
    for (let i = 0; i < 60; i++) {
        if (await page.locator(`${selector}:focus`).count()) return;
        await page.keyboard.press("Tab");
    }
    assert.fail(`the keyboard does not reach ${selector}`);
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
    await choose(page, "Compare…", "corpus/change/bone-removed/old/tank.w3d");
    await buttonNamed(page, /bone FLAG: it was removed/).click();
    await sees(page, "#old-view .labels .marked", "FLAG");
    assert.equal(await page.locator(".pane canvas:visible").count(), 2);
    await buttonNamed(page, "Swap old and new").click();
    await sees(page, "#changes", /bone FLAG: .*added/);
    await buttonNamed(page, "Back to the problems").click();
    await sees(page, "#verdict", "Checked");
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
    await save(page, scratch(t), () => page.keyboard.press("Enter"));
    await sees(page, "#verdict h2:focus", "No problems found");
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
    await buttonNamed(page, "Replace tank_paint.tga").click();
    await page.getByLabel("The new texture's name").fill("snow.tga");
    await buttonNamed(page, "Replace and download").click();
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
