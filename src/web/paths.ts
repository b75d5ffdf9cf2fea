// What the page must know of a file from its name, to choose what to offer. The library judges by contents.

export const SETTINGS_NAME = "w3dlint.ini";

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export const isModel = (path: string): boolean => /\.(w3d|ms3d)$/i.test(path);
export const isTexture = (path: string): boolean => /\.(dds|tga|png|jpe?g|bmp)$/i.test(path);
export const isSettings = (path: string): boolean => nameOf(path).toLowerCase() === SETTINGS_NAME;
export const isIndex = (path: string): boolean => nameOf(path).toLowerCase() === "asset.dat";
export const isReadWhole = (path: string): boolean => isModel(path) || /\.(ini|inc|ddb|dep)$/i.test(path);
export const isArchive = (path: string): boolean => /\.(big|mix|dat|dbs|pkg)$/i.test(path) && !isIndex(path);
