// Handing files back to the user.
import { zipSync } from "fflate";

import { make } from "./dom";
import { nameOf } from "./paths";

const KEEP_ADDRESS_MS = 60_000;

export function download(name: string, blob: Blob): void {
    // With no type, browsers guess one and add its extension to the name.
    const href = URL.createObjectURL(new Blob([blob], { type: "application/octet-stream" }));
    make("a", { href, download: name }).click();
    setTimeout(() => {
        URL.revokeObjectURL(href);
    }, KEEP_ADDRESS_MS);
}

/** Several files become a zip with their folders. Returns the name of the download. */
export async function downloadAll(files: ReadonlyMap<string, Blob>): Promise<string> {
    const [only] = files;
    if (only && files.size === 1) {
        download(nameOf(only[0]), only[1]);
        return nameOf(only[0]);
    }
    const contents: Record<string, Uint8Array> = {};
    for (const [path, blob] of files) {
        // An archive's member can be named anything, and must not lead out of the folder that it is unpacked in.
        const steps = path.split(/[/\\:]/).filter((step) => !/^\.*$/.test(step));
        contents[steps.join("/")] = new Uint8Array(await blob.arrayBuffer());
    }
    download("repaired.zip", new Blob([zipSync(contents, { level: 0 })]));
    return "repaired.zip";
}
