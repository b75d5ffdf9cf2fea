// What the page must know of a file from its name, to choose what to offer. The library judges by contents.

export const SETTINGS_NAME = "w3dlint.ini";

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
/** The folder that was added, with its slash; empty for a file that came alone. */
export const topOf = (path: string): string => path.slice(0, path.indexOf("/") + 1);
/** Also of a path in a model, or of an archive's member. */
export const bareNameOf = (path: string): string => path.replace(/^.*[/\\:]/s, "");
export const stemOf = (path: string): string => bareNameOf(path).replace(/\.[^.]*$/, "");
export const liesIn = (path: string, place: string): boolean => path === place || path.startsWith(`${place}/`);
export const isSameName = (a: string | null | undefined, b: string | null | undefined): boolean =>
    Boolean(a) && a?.toLowerCase() === b?.toLowerCase();

/** A name from a file can be anything, and must not lead out of the folder that it is put in. */
export const confined = (name: string): string =>
    name
        .split(/[/\\:]/)
        .filter((step) => !/^\.*$/.test(step))
        .join("/");

export const isModel = (path: string): boolean => /\.(w3d|ms3d)$/i.test(path);
export const isMs3d = (path: string): boolean => /\.ms3d$/i.test(path);
export const isTexture = (path: string): boolean => /\.(dds|tga|png|jpe?g|bmp)$/i.test(path);
export const isGameData = (path: string): boolean => /\.(ini|inc)$/i.test(path);
export const isSettings = (path: string): boolean => nameOf(path).toLowerCase() === SETTINGS_NAME;
export const isIndex = (path: string): boolean => nameOf(path).toLowerCase() === "asset.dat";
export const isReadWhole = (path: string): boolean =>
    isModel(path) || isGameData(path) || isIndex(path) || /\.(wnd|lua)$/i.test(path);
export const isArchive = (path: string): boolean => /\.(big|mix|dat|dbs|pkg)$/i.test(path) && !isIndex(path);
export const isInGit = (path: string): boolean => /(^|\/)\.git(\/|$)/.test(path);
