// What the last change to the files broke and mended.
import { button, byId, counted, fill, fillInPages, make } from "../dom";
import { nameOf } from "../paths";
import { type Finding, grouped, sentenceOf, SEVERITY_NAMES } from "../report";
import type { News } from "../tasks";

const ROWS_A_PAGE = 4;

/** One row for each cause. `onChoose` takes a new finding. */
export function newsList({ broken, mended }: News, onChoose: (finding: Finding) => void): HTMLElement {
    const causesIn = (findings: Finding[], isNew: boolean) =>
        [...grouped(findings, ({ cause }) => cause)]
            .sort(([a], [b]) => a - b)
            .flatMap(([, [first, ...rest]]) => (first ? [{ first, rest, isNew }] : []));
    const list = make("ul", { className: "news" });
    fillInPages(
        list,
        [...causesIn(broken, true), ...causesIn(mended, false)],
        ROWS_A_PAGE,
        ({ first, rest, isNew }) => {
            const label = isNew ? `new ${SEVERITY_NAMES[first.severity]}` : "mended";
            const text = `${nameOf(first.path)}: ${sentenceOf(first)}${rest.length ? ` (and ${String(rest.length)} more)` : ""}`;
            const badge = make("span", { className: `badge ${isNew ? first.severity : "good"}` }, label);
            return make("li", {}, badge, " ", isNew ? button(text, () => onChoose(first), "link") : text);
        },
    );
    return list;
}

/** `verb` says what happened to the files, and `isWhole` whether all of them could be read. */
export function tellNews(
    paths: string[],
    verb: string,
    news: News,
    isWhole: boolean,
    onChoose: (finding: Finding) => void,
): void {
    const files = paths.length > 2 ? counted(paths.length, "file") : paths.map(nameOf).join(" and ");
    const time = new Date().toLocaleTimeString("en", { hour12: false });
    const isQuiet = isWhole && !news.broken.length && !news.mended.length;
    const headline = `${files} ${verb} at ${time}.${isQuiet ? " Nothing broke, and nothing was mended." : ""}`;
    fill(byId("news"), make("p", {}, headline), newsList(news, onChoose));
    if (!isQuiet) byId("news").scrollIntoView({ block: "nearest" });
}
