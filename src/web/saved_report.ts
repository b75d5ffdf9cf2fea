// The report that the page saves: what its list shows, as one HTML file that loads nothing and has no script.
import { adviceOf } from "./advice";
import { counted, make } from "./dom";
import type { Entry } from "./panels/causes";
import { countsOf, type Results } from "./panels/results";
import { isModel } from "./paths";
import type { Watch } from "./protocol";
import { EFFECT_NAMES, placeOf, sentenceOf, SEVERITIES, SEVERITY_NAMES } from "./report";
import type { Tasks } from "./tasks";
import { selectionOf } from "./view/selection";
import { Viewer } from "./view/viewer";

const MOST_PICTURES = 60;
const MOST_PLACES = 50;

const STYLE = `body{max-width:64rem;margin:auto;padding:12px;font:1rem/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
article{display:flex;flex-wrap:wrap;gap:8px 16px;margin:12px 0;padding:12px;border:1px solid #8886;border-left:4px solid var(--tone)}
article>div{flex:1 1 20rem}h2{margin:0;font-size:1rem}b{color:var(--tone)}img{width:360px;max-width:100%;align-self:start}
.error{--tone:#e0434f}.warning{--tone:#b87d00}.info{--tone:#3b84e0}`;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${String(sign.charCodeAt(0))};`);

function listOf(lines: readonly string[]): string {
    const rest = lines.length > MOST_PLACES ? [`and ${String(lines.length - MOST_PLACES)} more`] : [];
    return `<ul>${[...lines.slice(0, MOST_PLACES), ...rest].map((line) => `<li>${escaped(line)}</li>`).join("")}</ul>`;
}

function cardOf({ cause, findings }: Entry, picture: string | undefined): string {
    const places = listOf(findings.map((one) => placeOf(one) + (findings.length > 1 ? `: ${sentenceOf(one)}` : "")));
    return `<article class="${cause.severity}"><div>
<h2><b>${SEVERITY_NAMES[cause.severity]}:</b> ${escaped(cause.message)}</h2>
<p><small>${EFFECT_NAMES[cause.effect]} · ${escaped(cause.rule)}</small></p>
<p>${escaped(findings[0] ? adviceOf(findings[0]) : "")}</p>
${findings.length > 1 ? `<details><summary>${counted(findings.length, "place")}</summary>${places}</details>` : places}
</div>${picture ? `<img alt="The model, with the fault marked" src="${picture}">` : ""}</article>\n`;
}

/** Each model is read once, and only drawn: nothing is checked again. */
async function picturesOf(entries: readonly Entry[], tasks: Tasks, watch: Watch): Promise<Map<Entry, string>> {
    const pictures = new Map<Entry, string>();
    const holder = document.body.appendChild(make("div", { className: "easel", inert: true }));
    const viewer = Viewer.within(holder, { bones: false, boxes: false, wireframe: false });
    const modelOf = ({ findings: [lead] }: Entry) => lead && tasks.project.filesConcerned(lead).find(isModel);
    const drawn = viewer ? entries.filter(modelOf).slice(0, MOST_PICTURES) : [];
    try {
        for (const path of new Set(drawn.flatMap((entry) => modelOf(entry) ?? []))) {
            watch.onProgress?.({ activity: "Drawing", done: pictures.size, total: drawn.length });
            const scene = await tasks.readScene(path, watch).catch(() => null);
            watch.signal.throwIfAborted();
            if (!viewer || !scene || !(scene.parts.length + scene.bones.length + scene.boxes.length)) continue;
            viewer.show(scene);
            for (const entry of drawn.filter((one) => modelOf(one) === path)) {
                const own = entry.findings.filter((one) => tasks.project.filesConcerned(one).includes(path));
                viewer.mark(() => selectionOf(scene, own));
                pictures.set(entry, viewer.photograph());
            }
        }
    } finally {
        viewer?.close();
        holder.remove();
    }
    return pictures;
}

export async function writeReport(results: Results, game: string, tasks: Tasks, watch: Watch): Promise<Blob> {
    const {
        causes: { shown },
        checked,
        filters,
        notices,
    } = results;
    const { files = 0, unchecked = 0 } = checked?.report.summary ?? {};
    const causes = shown.map(({ cause }) => cause);
    const hidden = (checked?.report.causes.length ?? 0) - causes.length;
    const title = escaped(`${tasks.project.name}: ${countsOf(causes, SEVERITIES) || "nothing to list"}`);
    const pictures = await picturesOf(shown, tasks, watch);
    const facts = [
        `Game: ${game}.`,
        `w3dlint checked ${counted(files, "file")}.`,
        `Listed are the ${filters}${hidden ? `, which leaves out ${counted(hidden, "other problem")}` : ""}.`,
        unchecked ? `${counted(unchecked, "name")} went unchecked for want of the base game.` : "",
        tasks.project.changes.files.size ? "This counts changes that were not saved yet." : "",
    ];
    return new Blob([
        `<!doctype html>\n<html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">
<title>${title}</title><style>${STYLE}</style>
<h1>${title}</h1>\n<p>${escaped(facts.join(" ").trim())}</p>\n${listOf(notices)}\n`,
        ...shown.map((entry) => cardOf(entry, pictures.get(entry))),
    ]);
}
