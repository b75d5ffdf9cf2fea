// Takes the README's picture: a live folder, just after an export has broken the tank.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openFolder, writeFiles } from "./private_folder";
import { command, modOf, openPage, sees, settled, TANK } from "./support";

test("the README's picture", async (t) => {
    const page = await openPage(t, { width: 1360 });
    const mod = modOf(t, TANK);
    command(mod, "--fix");
    await openFolder(page, mod);
    await sees(page, "#headline", "No problems found");
    await writeFiles(page, { "tank.w3d": readFileSync(join(TANK, "tank.w3d")) });
    await page.click("#news button");
    await settled(page);
    await page.mouse.move(0, 0);
    await page.screenshot({ path: "docs/page.png" });
});
