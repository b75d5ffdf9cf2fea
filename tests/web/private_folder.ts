// A folder called "mod" in the browser's own private file system, which stands in for the one that the user would pick.
import type { Page } from "playwright-core";

import { buttonNamed, filesIn } from "./support";

/** As an exporter would. Null removes a file. */
export async function writeFiles(page: Page, files: Record<string, Buffer | null>): Promise<void> {
    const encoded = Object.entries(files).map(([path, bytes]) => [path, bytes?.toString("base64") ?? null] as const);
    await page.evaluate(async (all) => {
        for (const [path, base64] of all) {
            const steps = ["mod", ...path.split("/")];
            const name = steps.pop() ?? "";
            let folder = await navigator.storage.getDirectory();
            for (const step of steps) folder = await folder.getDirectoryHandle(step, { create: true });
            if (base64 === null) {
                await folder.removeEntry(name, { recursive: true });
                continue;
            }
            const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
            await stream.write(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
            await stream.close();
        }
    }, encoded);
}

export async function readFiles(page: Page): Promise<Record<string, Buffer>> {
    const encoded = await page.evaluate(async () => {
        const files: [string, number[]][] = [];
        const walk = async (folder: FileSystemDirectoryHandle, path: string) => {
            for await (const [name, child] of folder) {
                if (child instanceof FileSystemDirectoryHandle) await walk(child, `${path}${name}/`);
                else if (child instanceof FileSystemFileHandle && !name.endsWith(".crswap"))
                    files.push([path + name, [...new Uint8Array(await (await child.getFile()).arrayBuffer())]]);
            }
        };
        await walk(await (await navigator.storage.getDirectory()).getDirectoryHandle("mod"), "");
        return files;
    });
    return Object.fromEntries(encoded.map(([path, bytes]) => [path, Buffer.from(bytes)]));
}

/** With a folder of the disk, its files are copied there first. */
export async function openFolder(page: Page, copied?: string): Promise<void> {
    if (copied) await writeFiles(page, filesIn(copied));
    await page.evaluate(() => {
        const showDirectoryPicker = async () => (await navigator.storage.getDirectory()).getDirectoryHandle("mod");
        Object.assign(window, { showDirectoryPicker });
    });
    await buttonNamed(page, "Open a mod's folder").click();
}
