// Each thing that the page asks of the library, as the options that the command would be given.
import { listMembers, run, type Watch } from "./jobs";
import { isIndex, nameOf } from "./paths";
import type { Project } from "./project";
import type { Contents, Option, RunResult } from "./protocol";
import { type Finding, parseReport, type Report } from "./report";
import { parseScene, type Scene } from "./view/scene";

export interface Checked {
    report: Report;
    /** What could not be read, or was skipped. */
    notices: string[];
}

export interface Edited {
    /** By their paths in the project. */
    files: Map<string, Blob>;
    /** What changed, or why it could not. */
    lines: string[];
}

const textOf = ({ output }: RunResult): string => new TextDecoder().decode(output);
const asPaths = (paths: readonly string[]): Option[] => paths.map((path) => ["path", path]);

function checkOfAll(project: Project, format: string, lowest: string) {
    const { files, paths } = project.everything;
    const options: Option[] = [...project.options, ["allow-empty"], ["min-severity", lowest], ...asPaths(paths)];
    return { files, options, format };
}

export async function check(project: Project, watch: Watch): Promise<Checked> {
    project.setMembers(await listMembers(project.archives, watch));
    if (!project.chosenGame) project.detectedGame = "";
    const detectIn = project.chosenGame || project.hasSettings ? undefined : new Set(project.files.keys());
    const { output, notices, game } = await run({ ...checkOfAll(project, "json", "info"), detectIn }, watch);
    if (game) project.detectedGame = game;
    return { report: parseReport(output), notices };
}

export async function writeReport(project: Project, format: string, withNotes: boolean, watch: Watch): Promise<Blob> {
    return new Blob([(await run(checkOfAll(project, format, withNotes ? "info" : "warning"), watch)).output]);
}

export async function explain(rule: string, watch: Watch): Promise<string> {
    return textOf(await run({ files: new Map(), options: [["explain", rule]] }, watch));
}

export async function readScene(project: Project, path: string, contents: Contents, watch: Watch): Promise<Scene> {
    const loose = project.loosePath(path);
    const files = project.around([path]).set(loose, contents);
    return parseScene((await run({ files, options: [...project.options, ["scene", loose]] }, watch)).output);
}

export async function compare(
    project: Project,
    path: string,
    [older, newer]: readonly [Contents, Contents],
    watch: Watch,
): Promise<Report> {
    const loose = project.loosePath(path);
    const oldPath = `${loose} (old)`;
    const files = project.around([path]).set(oldPath, older).set(loose, newer);
    const options: Option[] = [...project.options, ["compare", oldPath], ["path", loose]];
    return parseReport((await run({ files, options, format: "json" }, watch)).output);
}

/** BFME's index may have to change with a model. */
async function edit(project: Project, paths: string[], wishes: Option[], format: string | undefined, watch: Watch) {
    const options = [...project.options, ...wishes, ...asPaths(paths.map((path) => project.loosePath(path)))];
    const candidates = [...paths, ...[...project.files.keys()].filter(isIndex)];
    const readBack = candidates.map((path) => project.loosePath(path));
    const result = await run({ files: project.around(paths), options, format, readBack }, watch);
    const files = new Map<string, Blob>();
    for (const path of candidates) {
        const blob = result.files.get(project.loosePath(path));
        if (blob) files.set(path, blob);
    }
    return { files, result };
}

/** With a rule, only its findings are repaired, and also those whose repair changes meaning. */
export async function repair(
    project: Project,
    findings: readonly Finding[],
    rule: string | null,
    watch: Watch,
): Promise<Edited> {
    const options: Option[] = [["fix"]];
    if (rule) options.push(["select", rule]);
    if (rule && findings.some((finding) => finding.fix === "unsafe")) options.push(["unsafe-fixes"]);
    const paths = [...new Set(findings.map((finding) => finding.path))];
    const { files, result } = await edit(project, paths, options, "json", watch);
    const lines = parseReport(result.output).repairs.flatMap(({ path, changes, dropped_because, rebuild_index }) => {
        const told = dropped_because ? [`not repaired: ${dropped_because}`] : changes;
        return [...(rebuild_index ? ["rebuild asset.dat for it"] : []), ...told].map(
            (line) => `${nameOf(path)}: ${line}`,
        );
    });
    return { files, lines: [...result.notices, ...lines] };
}

export async function replaceTexture(
    project: Project,
    path: string,
    from: string,
    to: string,
    watch: Watch,
): Promise<Edited> {
    const { files, result } = await edit(project, [path], [["replace-texture", `${from}=${to}`]], undefined, watch);
    return { files, lines: [...result.notices, ...textOf(result).trim().split("\n")] };
}
