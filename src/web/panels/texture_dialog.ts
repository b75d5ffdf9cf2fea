// Asks which texture is to take another's place.
import { byId, fill, find, make } from "../dom";
import { acceptChoice, type Blobs } from "../intake";
import { nameOf } from "../paths";

export class TextureDialog {
    private readonly dialog = find("texture-dialog", HTMLDialogElement);
    private readonly name = find("texture-name", HTMLInputElement);
    private chosen: Blobs = new Map();

    constructor() {
        acceptChoice("texture-input", (blobs) => {
            this.chosen = blobs;
            [this.name.value = ""] = blobs.keys();
        });
    }

    /** `take` also gets the image, if one was chosen from the disk. */
    ask(old: string, known: readonly string[], take: (name: string, images: Blobs) => void): void {
        this.chosen = new Map();
        this.name.value = "";
        fill(byId("texture-old"), old);
        fill(byId("texture-names"), ...[...new Set(known.map(nameOf))].map((value) => make("option", { value })));
        byId("texture-form").onsubmit = (event) => {
            event.preventDefault();
            this.dialog.close();
            take(this.name.value.trim(), this.chosen);
        };
        this.dialog.showModal();
    }
}
