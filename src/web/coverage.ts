// Says of each file that a check has passed over why that is.
import { bareNameOf, isArchive, isGameData, isIndex, isModel, isSettings, isTexture } from "./paths";
import type { Project } from "./project";
import type { Checked } from "./tasks";

export interface Skipped {
    path: string;
    reason: string;
    /** Whether it could hold a fault, and nobody has asked to leave it out. */
    isGap: boolean;
}

export function skippedIn(project: Project, { files, report }: Checked): Skipped[] {
    const failures = new Map(report.failures.map(({ path, message }) => [path, message]));
    const checkedNames = new Set([...files.keys()].map((path) => bareNameOf(path).toLowerCase()));
    const left = project.hasSettings ? "w3dlint.ini excludes it" : "it could not be reached";
    const judge = (path: string): [reason: string, isGap: boolean] => {
        const failure = failures.get(path);
        if (failure) return [failure, true];
        if (project.members.has(path)) {
            return checkedNames.has(bareNameOf(path).toLowerCase())
                ? ["another file of its name takes its place in the game", false]
                : ["it is packed or excluded, or lies where the game does not look", !project.hasSettings];
        }
        if (isModel(path) || /\.(big|mix)$/i.test(path)) return [left, !project.hasSettings];
        if (isTexture(path)) return ["an image is checked only with the models and game data that use it", false];
        if (isIndex(path)) return ["it is checked only with the models that it lists", false];
        if (isGameData(path)) return ["it names no art, is only included by others, or is excluded", false];
        if (isArchive(path)) return ["if it is an archive, drop it alone to have it checked", false];
        return ["it is not a model, a texture, an archive or game data", false];
    };
    const faulty = new Set(report.findings.map(({ path }) => path));
    const members = [...project.members.keys()].filter(isModel);
    return [...project.files.keys(), ...members]
        .filter((path) => (isTexture(path) ? !faulty.has(path) : !files.has(path) && !isSettings(path)))
        .map((path) => {
            const [reason, isGap] = judge(path);
            return { path, reason, isGap };
        })
        .sort((a, b) => +b.isGap - +a.isGap || +isTexture(a.path) - +isTexture(b.path));
}
