// Joins the page's fixed controls to the app.
import { App } from "./app";
import { byId, fill, find } from "./dom";
import { acceptChoice, acceptDrops, type Blobs, chosen } from "./intake";
import { isArchive } from "./paths";

const app = new App();
const baseDialog = find("base-dialog", HTMLDialogElement);

function onClick(id: string, action: () => unknown): void {
    byId(id).addEventListener("click", action);
}

function changeBase(change: () => void): void {
    change();
    baseDialog.close();
    app.checkAgain();
}

/** Of a folder, only the archives count. */
function addBase(blobs: Blobs): void {
    const usable = new Map([...blobs].filter(([path]) => !path.includes("/") || isArchive(path)));
    if (usable.size) changeBase(() => app.project.addBase(usable));
    else fill(byId("base-files"), "No archive could be read there. Choose the .big, .mix or .dat files themselves.");
}

acceptDrops((arrival) => {
    if (baseDialog.open) void arrival({ signal: new AbortController().signal }).then(({ blobs }) => addBase(blobs));
    else void app.add(arrival);
});
for (const id of ["files-input", "folder-input"]) acceptChoice(id, (blobs) => void app.add(chosen(blobs)));
for (const id of ["base-input", "base-folder-input"]) acceptChoice(id, addBase);
acceptChoice("compare-input", (blobs) => app.compare(blobs));

onClick("sample", () => app.trySample());
onClick("start-over", () => {
    app.startOver();
    byId("choose-files").focus();
});
onClick("save-html", () => app.saveReport("html"));
onClick("save-json", () => app.saveReport("json"));
onClick("compare-earlier", () => app.compare());
onClick("end-comparison", () => app.endComparison());
onClick("open-base", () => baseDialog.showModal());
onClick("clear-base", () => changeBase(() => app.project.base.clear()));
onClick("no-base", () => changeBase(() => (app.project.needsNoBase = !app.project.needsNoBase)));

for (const closer of document.querySelectorAll("dialog [data-closes]")) {
    closer.addEventListener("click", () => closer.closest("dialog")?.close());
}

const game = find("game", HTMLSelectElement);
game.onchange = () => {
    app.project.chosenGame = game.value;
    app.checkAgain();
};
