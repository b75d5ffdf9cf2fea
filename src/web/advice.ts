// The library words its advice for the command. The page has buttons for all that, so it leaves the options out.
import type { Option } from "./protocol";

/** The last sentence of some advice, as in: To close the gap, run: w3dlint --rename-bone "A=B" "tank.w3d" */
const COMMAND = /(?<=^|\. )((?:(?!\. ).)*), run: w3dlint((?: --[a-z-]+ "[^"]*")+)((?: "[^"]*")*)/;
const OPTION = /(^|[\s`(])--[a-z]|`w3dlint /;

export interface SpelledEdit {
    /** "To close the gap" */
    purpose: string;
    options: Option[];
    paths: string[];
}

export function editIn(advice: string): SpelledEdit | null {
    const [, purpose, options = "", paths = ""] = COMMAND.exec(advice) ?? [];
    if (!purpose) return null;
    return {
        purpose,
        options: [...options.matchAll(/--([a-z-]+) "([^"]*)"/g)].map(([, name = "", value]) => [name, value]),
        paths: [...paths.matchAll(/"(?:\.\/)?([^"]*)"/g)].map(([, path = ""]) => path),
    };
}

function withoutOptions(sentence: string): string {
    const clauses = sentence.split("; ");
    const kept = clauses.filter((clause) => !OPTION.test(clause)).join("; ");
    return kept && sentence.endsWith(".") && !kept.endsWith(".") ? `${kept}.` : kept;
}

export function plain(text: string): string {
    return text
        .replace(/^--[a-z-]+: /, "")
        .replace(/(^|\. +)`w3dlint --fix[^`]*`/g, "$1The repair")
        .replace(/ with `w3dlint [^`]*`/g, "")
        .replace(COMMAND, "")
        .split(/(?<=\.) +/)
        .map(withoutOptions)
        .filter(Boolean)
        .join(" ");
}
