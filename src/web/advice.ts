// The library words its advice for the command. The page has buttons for all that, so it leaves the options out.
import type { Finding } from "./report";

const OPTION = /(^|[\s`(])--[a-z]|`w3dlint /;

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
        .split(/(?<=\.) +/)
        .map(withoutOptions)
        .filter(Boolean)
        .join(" ");
}

/** Its edit, which is a button, would come last. */
export const adviceOf = ({ advice, edit }: Finding): string =>
    plain(edit ? (advice.split(edit.purpose)[0] ?? "") : advice);
