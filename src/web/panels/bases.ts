// The dialog of the base game: its archives and lists, in the order in which they count.
import { type Arrival, choose, chosen } from "../disk/intake";
import { button, byId, counted, fill, find, make } from "../dom";
import type { Project } from "../project";

export class BaseDialog {
    readonly element = find("base-dialog", HTMLDialogElement);

    constructor(
        private readonly project: () => Project,
        private readonly onChange: () => void,
    ) {
        byId("open-base").onclick = () => this.element.showModal();
        byId("choose-base").onclick = async () => this.add(chosen(await choose("files")));
        byId("choose-base-folder").onclick = async () => this.add(chosen(await choose("folder")));
        byId("no-base").onclick = () => this.change(() => (project().needsNoBase = !project().needsNoBase));
    }

    async add(arrival: Arrival): Promise<void> {
        const { files, faults } = await arrival({ signal: new AbortController().signal });
        if (this.project().addBases(files)) this.change(() => undefined);
        else if (files.size || faults.size)
            fill(byId("base-hint"), "No archive could be read there. Choose the .big, .mix or .dat files themselves.");
    }

    render(): void {
        const { bases, needsNoBase } = this.project();
        find("no-base", HTMLInputElement).checked = needsNoBase;
        fill(byId("open-base"), bases.length ? `Base game (${String(bases.length)})` : "Base game…");
        fill(byId("base-hint"), !bases.length && "None added yet.");
        const rows = bases.map(({ name, files }, i) => {
            const raise = button("Move up", () => this.change(() => bases.splice(i - 1, 0, ...bases.splice(i, 1))));
            const remove = button("Remove", () => this.change(() => bases.splice(i, 1)));
            raise.ariaLabel = `Move ${name} up`;
            remove.ariaLabel = `Remove ${name}`;
            const title = files.size > 1 ? `${name} (${counted(files.size, "archive")})` : name;
            return make("li", {}, make("div", {}, `${String(i + 1)}. ${title}`), i > 0 && raise, remove);
        });
        fill(byId("base-files"), ...rows);
    }

    private change(action: () => unknown): void {
        action();
        this.render();
        byId("choose-base").focus();
        this.onChange();
    }
}
