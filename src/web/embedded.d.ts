// Files that the bundler puts into the script, so that the page also works when it is opened from a folder.
declare module "*.wasm" {
    const bytes: Uint8Array<ArrayBuffer>;
    export default bytes;
}
declare module "*.w3d" {
    const bytes: Uint8Array<ArrayBuffer>;
    export default bytes;
}
declare module "*.tga" {
    const bytes: Uint8Array<ArrayBuffer>;
    export default bytes;
}
declare module "*.txt" {
    const text: string;
    export default text;
}
