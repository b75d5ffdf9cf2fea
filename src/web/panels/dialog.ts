// Asks the user one thing: for some values, or only whether to go on.
import { type Chosen, choose } from "../disk/intake";
import { button, byId, type Child, fill, find, make } from "../dom";
import type { Field } from "../edits";

export interface Question {
    title: string;
    text: string;
    more?: Child;
    fields?: Field[];
    submit: string;
}

export interface Answer {
    values: string[];
    /** That was chosen from the disk for a field. */
    images: Chosen;
}

function controlOf({ kind, value = "", choices = [] }: Field, id: string) {
    const options = choices.map((choice) => make("option", { value: choice, selected: choice === value }, choice));
    if (kind === "choice") return { control: make("select", { id }, ...options) };
    const control = make("input", { id, value, required: true, spellcheck: false, autocomplete: "off" });
    Object.assign(control, kind === "number" ? { type: "number", step: "any" } : { type: "text" });
    control.setAttribute("list", `${id}-choices`);
    const list = make("datalist", { id: `${id}-choices` });
    for (const option of options) list.append(option);
    return { control, list };
}

/** Null if the user declines. */
export function ask({ title, text, more, fields = [], submit }: Question): Promise<Answer | null> {
    const dialog = find("dialog", HTMLDialogElement);
    let images: Chosen = new Map();
    const rows = fields.map((field, i) => {
        const { control, list } = controlOf(field, `field-${String(i)}`);
        const takeImage = (chosen: Chosen) => {
            if (chosen.size) [control.value = ""] = (images = chosen).keys();
        };
        const browse = field.kind === "image" && button("Choose an image", () => void choose("image").then(takeImage));
        const label = make("label", { htmlFor: control.id }, field.label);
        return { control, row: make("div", { className: "field" }, label, control, list, browse) };
    });
    fill(byId("dialog-title"), title);
    fill(byId("dialog-body"), make("p", {}, text), more, ...rows.map(({ row }) => row));
    fill(byId("dialog-submit"), submit);
    dialog.showModal();
    if (rows[0]?.control instanceof HTMLInputElement) rows[0].control.select();
    return new Promise((resolve) => {
        dialog.onclose = () => {
            if (!dialog.open) resolve(null);
        };
        byId("dialog-form").onsubmit = (event) => {
            event.preventDefault();
            resolve({ values: rows.map(({ control }) => control.value.trim()), images });
            dialog.close();
        };
    });
}
