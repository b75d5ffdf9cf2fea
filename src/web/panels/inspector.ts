// The lists of what a model is made of, with the edits of each: parts, textures, bones and boxes.
import { button, byId, type Child, counted, fill, fillInPages, make, makeCurrent } from "../dom";
import type { Offer, Offers, Shown } from "../edits";
import { nameOf } from "../paths";
import { type Part, partsShownAtFirst, pixelsOf, type Scene, type Texture } from "../view/scene";
import { Selection } from "../view/selection";

export interface InspectorActions {
    select: (selection: Selection) => void;
    setVisible: (part: Part, isVisible: boolean) => void;
    offers: Offers;
    take: (offer: Offer) => void;
}

const ROWS_A_PAGE = 100;
const THUMBNAIL_SIDE = 64;
const VISIBILITIES = { shown: "", hidden: " · hidden", spare: " · not in the finest level" };
const LACKS = {
    absent: "Not among the files",
    listed: "The base game has it",
    unreadable: "There, but cannot be read",
};

/** Whether the user has left a section open. */
const openness = new Map<string, boolean>();

function section<Item>(title: string, items: Item[], open: boolean, rowOf: (item: Item) => HTMLElement): Child {
    const list = make("ul", { className: "things" });
    fillInPages(list, items, ROWS_A_PAGE, rowOf);
    const summary = make("summary", {}, `${title} (${String(items.length)})`);
    const details = make("details", { open: openness.get(title) ?? open }, summary, list);
    summary.onclick = () => openness.set(title, !details.open);
    return items.length > 0 && details;
}

function thumbnailOf(scene: Scene, texture: Texture): HTMLElement {
    const canvas = make("canvas", { width: THUMBNAIL_SIDE, height: THUMBNAIL_SIDE, ariaHidden: "true" });
    void createImageBitmap(new ImageData(pixelsOf(scene, texture), texture.width)).then((bitmap) => {
        canvas.getContext("2d")?.drawImage(bitmap, 0, 0, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
        bitmap.close();
    });
    return canvas;
}

function linksTo(offers: Offer[], name: string, { take }: InspectorActions): HTMLElement {
    const links = offers.map((offer) =>
        Object.assign(
            button(offer.label, () => take(offer), "link"),
            { ariaLabel: `${offer.label.replace("…", "")}: ${name}` },
        ),
    );
    return make("div", { className: "edits" }, ...links);
}

/** The edits show while the thing is chosen. */
function chooser(
    name: string,
    detail: string,
    edits: Offer[],
    actions: InspectorActions,
    add: (into: Selection) => unknown,
) {
    const row = button("", () => {
        const selection = new Selection();
        const wasCurrent = row.hasAttribute("aria-current");
        if (!wasCurrent) add(selection);
        actions.select(selection);
        makeCurrent(byId("inspector"), wasCurrent ? null : row);
    });
    fill(row, name || "(no name)", make("span", { className: "where" }, detail));
    return make("div", { className: "thing" }, row, linksTo(edits, name, actions));
}

/** `path` is the file that was asked for, which may be a skeleton or an animation of the scene's model. */
export function inspect(path: string, { path: drawn, scene }: Shown, actions: InspectorActions): void {
    const { offers } = actions;
    const shown = partsShownAtFirst(scene);
    const partRow = (part: Part) => {
        const box = make("input", { type: "checkbox", checked: shown.has(part), ariaLabel: `Show ${part.name}` });
        box.onchange = () => actions.setVisible(part, box.checked);
        const detail = counted(part.triangles.count, "triangle") + VISIBILITIES[part.visibility];
        const edits = part.own ? offers.forPart(part.name, drawn) : [];
        return make(
            "li",
            {},
            box,
            chooser(part.name, detail, edits, actions, ({ parts }) => parts.add(part)),
        );
    };
    const textureRow = (texture: Texture) => {
        const { name, state, lack } = texture;
        const told = state === "missing" ? "Missing" : lack && LACKS[lack];
        const edits = linksTo(offers.forTexture(name, state === "loaded" || lack === "unreadable"), name, actions);
        const words = make("div", {}, make("div", {}, name), told && make("span", { className: "where" }, told), edits);
        return make("li", { className: "texture" }, thumbnailOf(scene, texture), words);
    };
    const own = offers.forModel(path);
    fill(
        byId("inspector"),
        own.length > 0 && make("div", { className: "file" }, nameOf(path), linksTo(own, nameOf(path), actions)),
        section("Textures", scene.textures, true, textureRow),
        section("Parts", scene.parts, true, partRow),
        section("Bones", scene.bones, !scene.parts.length, (bone) => {
            const parent = scene.bones[bone.parent ?? -1];
            const detail = parent ? `on ${parent.name}` : "";
            return make(
                "li",
                {},
                chooser(bone.name, detail, offers.forBone(bone, scene), actions, ({ bones }) => bones.add(bone)),
            );
        }),
        section("Collision boxes", scene.boxes, true, (box) =>
            make(
                "li",
                {},
                chooser(box.name, "", offers.forPart(box.name, drawn), actions, ({ boxes }) => boxes.add(box)),
            ),
        ),
    );
}
