// A broken model for visitors who have none at hand.
import tank from "../../corpus/aabtree/leaf-coverage--tank/tank.w3d";
import links from "../../corpus/aabtree/leaf-coverage--tank/tank_links.tga";
import paint from "../../corpus/aabtree/leaf-coverage--tank/tank_paint.tga";

export const SAMPLE: ReadonlyMap<string, Blob> = new Map([
    ["tank.w3d", new Blob([tank])],
    ["tank_links.tga", new Blob([links])],
    ["tank_paint.tga", new Blob([paint])],
]);
