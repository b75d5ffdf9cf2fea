// Handing files back to the user.
import { zipSync } from "fflate";

import { make } from "../dom";
import { nameOf } from "../paths";
import { blobOf, type Update } from "../protocol";

const KEEP_ADDRESS_MS = 60_000;
const ZIP_NAME = "w3dlint-changes.zip";
export const REMOVALS_NAME = "delete-these-files.txt";

export function download(name: string, blob: Blob): void {
    // With no type, browsers guess one and add its extension to the name.
    const href = URL.createObjectURL(new Blob([blob], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    setTimeout(() => {
        URL.revokeObjectURL(href);
    }, KEEP_ADDRESS_MS);
}

/**
 * Several files become a zip with their folders. So does one INI file, which Chromium on Windows takes for dangerous.
 * Returns the name of the download.
 */
export async function downloadAll(changes: Update): Promise<string> {
    const [[onlyPath, only] = []] = changes;
    if (onlyPath && only && changes.size === 1 && !/\.ini$/i.test(onlyPath)) {
        download(nameOf(onlyPath), blobOf(only));
        return nameOf(onlyPath);
    }
    const members: [string, Uint8Array][] = [];
    let removals = "";
    for (const [path, contents] of changes) {
        if (contents) members.push([path, new Uint8Array(await blobOf(contents).arrayBuffer())]);
        else removals += `${path}\r\n`;
    }
    if (removals) members.push([REMOVALS_NAME, new TextEncoder().encode(removals)]);
    download(ZIP_NAME, new Blob([zipSync(Object.fromEntries(members), { level: 0 })]));
    return ZIP_NAME;
}
