// A broken model for visitors who have none at hand.
import tank from "../../corpus/aabtree/leaf-coverage--tank/tank.w3d";
import links from "../../corpus/aabtree/leaf-coverage--tank/tank_links.tga";
import paint from "../../corpus/aabtree/leaf-coverage--tank/tank_paint.tga";

export const SAMPLE: ReadonlyMap<string, File> = new Map([
    ["tank.w3d", new File([tank], "")],
    ["tank_links.tga", new File([links], "")],
    ["tank_paint.tga", new File([paint], "")],
]);
