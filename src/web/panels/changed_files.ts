// The list of the files that repairs and edits have changed, each with its undo.
import type { SetAside, Step } from "../changes";
import { button, byId, counted, fill, fillInPages, make } from "../dom";
import { isModel, nameOf } from "../paths";
import type { Project } from "../project";

export interface ChangeActions {
    undo: (step: Step) => void;
    /** Makes it again, or forgets it. */
    settle: (setAside: SetAside, makesAgain: boolean) => void;
    showModel: (path: string) => void;
}

const FILES_A_PAGE = 4;

function setAsideRow(setAside: SetAside, actions: ChangeActions): HTMLElement {
    const text = `${nameOf(setAside.path)} changed on the disk, so "${setAside.step.edit.title}" is set aside. `;
    return make(
        "li",
        {},
        text,
        button("Make it again", () => actions.settle(setAside, true), "link"),
        " ",
        button("Forget it", () => actions.settle(setAside, false), "link"),
    );
}

export function showChangedFiles({ changes, disk }: Project, actions: ChangeActions): void {
    const { files, setAside } = changes;
    const paths = [...files.keys()].reverse();
    const canSave = paths.every((path) => disk.folderFor(path));
    byId("changed").hidden = !files.size && !setAside.length;
    byId("changed-head").hidden = !files.size;
    byId("save").hidden = !canSave;
    byId("download").className = canSave ? "" : "primary";
    fill(byId("changed-title"), counted(files.size, "changed file"));
    const isHidden = paths.some((path) => !disk.folderFor(path) && disk.folders.has(path.replace(/\/.*/s, "/")));
    fill(byId("changed-hint"), isHidden && "This browser may not write INI files, so download these changes.");
    fillInPages(byId("set-aside"), setAside, FILES_A_PAGE, (one) => setAsideRow(one, actions));
    fillInPages(byId("changed-files"), paths, FILES_A_PAGE, (path) => {
        const steps = changes.touching(path);
        const last = steps.at(-1);
        const undo = button("Undo", () => last && actions.undo(last));
        undo.ariaLabel = `Undo ${nameOf(path)}`;
        const state = !files.get(path) ? "Removed: " : disk.files.has(path) ? "" : "New: ";
        const opens = files.get(path) && isModel(path);
        const name = opens ? button(nameOf(path), () => actions.showModel(path), "link") : nameOf(path);
        const told = make("span", { className: "where" }, state + steps.map(({ edit }) => edit.title).join("; "));
        return make("li", { title: path }, make("div", {}, name, told), undo);
    });
}
