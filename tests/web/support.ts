// A browser on the built page, and the command to hold it against. Tests run from the project's root.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { basename, extname, join, relative, resolve } from "node:path";
import { after, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";

import { unzipSync } from "fflate";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";

const PAGE = process.env.W3DLINT_PAGE ?? "build/web";
export const PROGRAM = resolve(process.env.W3DLINT ?? "build/w3dlint");
const TYPES: Record<string, string | undefined> = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
};
const PATIENCE_MS = Number(process.env.WEB_PATIENCE_MS ?? 120_000);

export const TANK = "corpus/aabtree/leaf-coverage--tank";
export const WALL = "corpus/aabtree/leaf-coverage";
export const SOLDIER = "corpus/valid/soldier-in-five-files";
export const TANK_FILES = ["tank.w3d", "tank_links.tga", "tank_paint.tga"].map((name) => join(TANK, name));

const server = createServer((request, response) => {
    const name = readdirSync(PAGE).find((one) => `/${one}` === request.url);
    response.writeHead(name ? 200 : 404, { "content-type": TYPES[extname(name ?? "")] ?? "text/plain" });
    response.end(name && readFileSync(join(PAGE, name)));
});
await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
const served = `http://127.0.0.1:${String((server.address() as AddressInfo).port)}/`;

function launch(flags: string[] = []): Promise<Browser> {
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    return chromium.launch({
        executablePath,
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing", ...flags],
    });
}

const usualBrowser = await launch();
after(async () => {
    await usualBrowser.close();
    server.close();
});

/** The test fails if the page throws, or asks for anything but its own files. A `plain` browser has no live folders. */
export async function openPage(
    t: TestContext,
    { width = 1280, fromDisk = false, plain = false, flags = [] as string[] } = {},
): Promise<Page> {
    const browser = flags.length ? await launch(flags) : usualBrowser;
    const page = await browser.newPage({ viewport: { width, height: 720 }, reducedMotion: "reduce" });
    const root = fromDisk ? pathToFileURL(`${PAGE}/`).href : served;
    const faults: string[] = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
        if (/Content Security Policy|Shader Error/.test(message.text())) faults.push(message.text());
    });
    page.on("request", (request) => {
        if (![root, "blob:"].some((start) => request.url().startsWith(start))) faults.push(request.url());
    });
    t.after(async () => {
        await (flags.length ? browser : page).close();
        assert.deepEqual(faults, []);
    });
    if (plain) {
        await page.addInitScript(() => {
            Reflect.deleteProperty(window, "showDirectoryPicker");
            Reflect.deleteProperty(DataTransferItem.prototype, "getAsFileSystemHandle");
        });
    }
    await page.goto(`${root}index.html`);
    return page;
}

export function scratch(t: TestContext): string {
    const folder = mkdtempSync(join(tmpdir(), "w3dlint-web-"));
    t.after(() => rmSync(folder, { recursive: true }));
    return folder;
}

/** A folder called "mod" with the files of these folders. */
export function modOf(t: TestContext, ...folders: string[]): string {
    const mod = join(scratch(t), "mod");
    for (const folder of folders)
        cpSync(folder, mod, { recursive: true, filter: (path) => !path.endsWith("expected.txt") });
    return mod;
}

/** By their paths from the folder. */
export function filesIn(folder: string): Record<string, Buffer> {
    const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const paths = entries.map(({ parentPath, name }) => join(parentPath, name));
    return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

/** A BIG archive with one member. */
export function packed(name: string, contents: Buffer): Buffer {
    const table = Buffer.concat([Buffer.from("BIGF"), Buffer.alloc(20), Buffer.from(`${name}\0`)]);
    table.writeUInt32LE(table.length + contents.length, 4);
    [1, table.length, table.length, contents.length].forEach((value, i) => table.writeUInt32BE(value, 8 + 4 * i));
    return Buffer.concat([table, contents]);
}

export function command(cwd: string, ...args: string[]): { status: number | null; stdout: string } {
    return spawnSync(PROGRAM, args, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** As from Explorer: the browser gets real paths, which may be folders. */
export async function drop(page: Page, ...paths: string[]): Promise<void> {
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
        await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
}

export const buttonNamed = (page: Page, name: string | RegExp): Locator =>
    page.getByRole("button", { name, exact: true });

export async function choose(page: Page, buttonName: string, paths: string | string[]): Promise<void> {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), buttonNamed(page, buttonName).click()]);
    await chooser.setFiles(paths);
}

/** Returns the path of the download. */
export async function save(page: Page, folder: string, action: () => Promise<void>): Promise<string> {
    const [download] = await Promise.all([page.waitForEvent("download"), action()]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
}

/** Until no action is under way, and the view has its model. */
export async function settled(page: Page): Promise<void> {
    await page.locator("body:not(.busy) #stage:not([aria-busy=true])").waitFor();
}

/** All changes, by their paths in the zip; or the one file by its name. */
export async function downloadChanges(t: TestContext, page: Page): Promise<Record<string, Buffer>> {
    await settled(page);
    const path = await save(page, scratch(t), () => buttonNamed(page, "Download").click());
    if (!path.endsWith(".zip")) return { [basename(path)]: readFileSync(path) };
    return Object.fromEntries(
        Object.entries(unzipSync(readFileSync(path))).map(([name, bytes]) => [name, Buffer.from(bytes)]),
    );
}

/** Presses a button, fills in the dialog that it opens, and waits for the outcome. */
export async function edit(page: Page, name: string | RegExp, fields: Record<string, string>): Promise<void> {
    await settled(page);
    await buttonNamed(page, name).click();
    for (const [label, value] of Object.entries(fields)) {
        const field = page.locator("#dialog").getByLabel(label, { exact: true });
        if (await field.evaluate((element) => element instanceof HTMLSelectElement)) await field.selectOption(value);
        else await field.fill(value);
    }
    await page.click("#dialog-submit");
    await page.locator("#message .message").waitFor();
    await settled(page);
}

export async function showModel(page: Page, name: string): Promise<void> {
    await page.getByText(/^Models \(/).click();
    await page.locator("#models button", { hasText: name }).first().click();
    await settled(page);
}

/** Waits until the text is visible there. */
export async function sees(page: Page, selector: string, hasText: string | RegExp): Promise<void> {
    try {
        await page.locator(selector, { hasText }).first().waitFor();
    } catch {
        assert.fail(`${selector} does not show ${String(hasText)}. The page says:\n${await page.innerText("body")}`);
    }
}

/** How many pixels of a view, as the user sees it, are of the marks' yellow and of the sample's green. */
export async function colorsIn(page: Page, view = "#view"): Promise<{ yellow: number; green: number }> {
    await page.locator("#stage[aria-busy=false]").waitFor();
    await settled(page);
    const png = await page
        .locator(`${view} canvas`)
        .screenshot({ mask: [page.locator("#marked"), page.locator(".note")] });
    return page.evaluate(async (base64) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context?.drawImage(image, 0, 0);
        const pixels = context?.getImageData(0, 0, image.width, image.height).data ?? [];
        const counts = { yellow: 0, green: 0 };
        for (let i = 0; i < pixels.length; i += 4) {
            const [red = 0, green = 0, blue = 0] = pixels.slice(i, i + 3);
            if (red > 210 && green > 170 && blue < 60) counts.yellow++;
            if (green > red + 10 && green > blue + 20) counts.green++;
        }
        return counts;
    }, png.toString("base64"));
}
