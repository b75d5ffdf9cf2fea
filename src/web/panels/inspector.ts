// The lists of what a model is made of: parts, textures, bones and boxes.
import { button, byId, counted, fill, fillInPages, make, makeCurrent } from "../dom";
import { type Part, partsShownAtFirst, pixelsOf, type Scene, type Texture } from "../view/scene";
import { Selection } from "../view/selection";

export interface InspectorActions {
    select: (selection: Selection) => void;
    setVisible: (part: Part, isVisible: boolean) => void;
    replaceTexture: (name: string) => void;
}

const ROWS_A_PAGE = 100;
const THUMBNAIL_SIDE = 64;
const VISIBILITIES = { shown: "", hidden: " · hidden", spare: " · not in the finest level" };
const STATES = { missing: "Missing", unknown: "Not added, or not readable" };

function section<Item>(title: string, items: Item[], open: boolean, rowOf: (item: Item) => HTMLElement) {
    const list = make("ul", { className: "things" });
    fillInPages(list, items, ROWS_A_PAGE, rowOf);
    return (
        items.length > 0 && make("details", { open }, make("summary", {}, `${title} (${String(items.length)})`), list)
    );
}

function thumbnailOf(scene: Scene, texture: Texture): HTMLElement {
    const canvas = make("canvas", { width: THUMBNAIL_SIDE, height: THUMBNAIL_SIDE, ariaHidden: "true" });
    void createImageBitmap(new ImageData(pixelsOf(scene, texture), texture.width)).then((bitmap) => {
        canvas.getContext("2d")?.drawImage(bitmap, 0, 0, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
        bitmap.close();
    });
    return canvas;
}

export function inspect(scene: Scene | null, actions: InspectorActions): void {
    const panel = byId("inspector");
    if (!scene) {
        fill(panel);
        return;
    }
    const selector = (name: string, detail: string, choose: (selection: Selection) => unknown) => {
        const row = make(
            "button",
            { type: "button" },
            name || "(no name)",
            make("span", { className: "where" }, detail),
        );
        row.onclick = () => {
            const selection = new Selection();
            const wasCurrent = row.hasAttribute("aria-current");
            if (!wasCurrent) choose(selection);
            actions.select(selection);
            makeCurrent(panel, wasCurrent ? null : row);
        };
        return row;
    };
    const shown = partsShownAtFirst(scene);
    const partRow = (part: Part) => {
        const box = make("input", { type: "checkbox", checked: shown.has(part), ariaLabel: `Show ${part.name}` });
        box.onchange = () => actions.setVisible(part, box.checked);
        const detail = counted(part.triangles.count, "triangle") + VISIBILITIES[part.visibility];
        return make(
            "li",
            {},
            box,
            selector(part.name, detail, (selection) => selection.parts.add(part)),
        );
    };
    const textureRow = (texture: Texture) => {
        const replace = button("Replace…", () => actions.replaceTexture(texture.name), "link");
        replace.ariaLabel = `Replace ${texture.name}`;
        const state = texture.state !== "loaded" && make("span", { className: "where" }, STATES[texture.state]);
        return make(
            "li",
            { className: "texture" },
            thumbnailOf(scene, texture),
            make("div", {}, make("div", {}, texture.name), state, replace),
        );
    };
    fill(
        panel,
        section("Textures", scene.textures, true, textureRow),
        section("Parts", scene.parts, true, partRow),
        section("Bones", scene.bones, !scene.parts.length, (bone) => {
            const parent = scene.bones[bone.parent ?? -1];
            return make(
                "li",
                {},
                selector(bone.name, parent ? `on ${parent.name}` : "", (selection) => selection.bones.add(bone)),
            );
        }),
        section("Collision boxes", scene.boxes, true, (box) =>
            make(
                "li",
                {},
                selector(box.name, "", (selection) => selection.boxes.add(box)),
            ),
        ),
    );
}
