// Joins the page's fixed controls to the app.
import { App } from "./app";
import { download } from "./disk/download";
import { acceptDrops, choose, chooseFolder, chosen } from "./disk/intake";
import { button, byId, counted, find } from "./dom";
import { ask } from "./panels/dialog";
import { nameOf } from "./paths";
import { whole } from "./protocol";
import { narrowed } from "./report";
import { SAMPLE } from "./sample";
import { writeReport } from "./saved_report";
import type { Version } from "./tasks";

const app = new App();
const game = find("game", HTMLSelectElement);

function onClick(selector: string, action: () => unknown): void {
    for (const element of document.querySelectorAll(selector)) element.addEventListener("click", action);
}

function compare(path: string, older: Version, newer?: Version): void {
    const contents = app.project.contentsOf(path);
    const own = newer ?? (contents && { title: nameOf(path), contents });
    if (!own) return;
    byId("swap").onclick = () => compare(path, own, older);
    app.activity.hush();
    void app.activity.run("Comparing", (watch) => app.comparison.open(app.tasks, path, older, own, watch));
}

/** With another of the models, or with a file from the disk. */
async function chooseComparison(path: string): Promise<void> {
    const fromDisk = async () => {
        find("dialog", HTMLDialogElement).close();
        const [[name, file] = []] = await choose("file");
        if (name && file) compare(path, { title: `${name}, which you chose`, contents: whole(file), isOther: true });
    };
    const choices = app.project.models.filter((other) => other !== path);
    if (!choices.length) return fromDisk();
    const answer = await ask({
        title: `Compare ${nameOf(path)}`,
        text: "Choose the older version among your models, or on the disk.",
        more: button("Choose a file", () => void fromDisk()),
        fields: [{ label: "Older version", kind: "choice", choices }],
        submit: "Compare",
    });
    const [other = ""] = answer?.values ?? [];
    const contents = app.project.contentsOf(other);
    if (contents) compare(path, { title: nameOf(other), contents, isOther: true });
}

async function startOver(): Promise<void> {
    const { changes } = app.project;
    const text = `This discards the changes to ${counted(changes.files.size, "file")}, which you have not saved.`;
    if (changes.wouldBeLost && !(await ask({ title: "Start over?", text, submit: "Discard them" }))) return;
    app.startOver();
    byId("choose-files").focus();
}

acceptDrops((arrival) => {
    if (app.baseDialog.element.open) void app.baseDialog.add(arrival);
    else app.add(arrival);
});
onClick("#choose-files, #add-files", async () => {
    const files = await choose("files");
    if (files.size) app.add(chosen(files));
});
onClick("#choose-folder, #add-folder", async () => {
    const arrival = await chooseFolder();
    if (arrival) app.add(arrival);
});
onClick("#sample", () => {
    app.add(chosen(SAMPLE));
    app.isSample = true;
});
onClick("#start-over", startOver);
onClick("#cancel", () => app.cancel());
onClick("#save", () => app.editing.save());
onClick("#download", () => app.editing.download());
onClick("#save-html", () =>
    app.activity.run("Writing the report", async (watch) => {
        const name = game.selectedOptions[0]?.text ?? "";
        if (app.results.checked)
            download("w3dlint-report.html", await writeReport(app.results, name, app.tasks, watch));
    }),
);
onClick("#save-json", () =>
    app.activity.run("Writing the report", () => {
        const report = app.results.checked?.report;
        const listed = app.results.causes.shown.map(({ cause }) => cause);
        if (report)
            download("w3dlint-report.json", new Blob([JSON.stringify(narrowed(report, listed), null, 2), "\n"]));
    }),
);
onClick("#compare", () => app.stage.path && chooseComparison(app.stage.path));
onClick("#compare-earlier", () => {
    const path = app.stage.path ?? "";
    const contents = app.project.earlier.get(path);
    if (contents) compare(path, { title: "before the last change", contents });
});
onClick("#end-comparison", () => {
    app.comparison.close();
    if (app.stage.path) app.showModel(app.stage.path, true);
    byId("compare").focus();
});
for (const closer of document.querySelectorAll("dialog [data-closes]"))
    closer.addEventListener("click", () => closer.closest("dialog")?.close());

game.onchange = () => {
    app.project.chosenGame = game.value;
    app.checkAgain();
};

addEventListener("beforeunload", (event) => {
    if (app.project.changes.wouldBeLost && !app.isSample) event.preventDefault();
});
