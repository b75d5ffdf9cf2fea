// The library words its advice for the command. The page has buttons for all that, so it leaves the options out.
import type { Option } from "./protocol";

const COMMAND = /w3dlint((?: --[a-z-]+ "[^"]*")+)(?: "[^"]*")?/;
const OPTION = /(^|[\s`(])--[a-z]|`w3dlint /;

/** The edit that the advice spells out, if it does. */
export function optionsIn(advice: string): Option[] {
    const spelled = COMMAND.exec(advice)?.[1] ?? "";
    return [...spelled.matchAll(/--([a-z-]+) "([^"]*)"/g)].map(([, name = "", value]) => [name, value]);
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
        .replace(new RegExp(`(, or( else)?( run| use)?)?:? +${COMMAND.source}`), ".")
        .split(/(?<=\.) +/)
        .map(withoutOptions)
        .filter(Boolean)
        .join(" ");
}
