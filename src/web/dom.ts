// Making and finding elements. Text only ever becomes text nodes, since names come from files.
import { plain } from "./advice";

export type Child = Node | string | false | null | undefined;

export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]> = {},
    ...children: Child[]
): HTMLElementTagNameMap[Tag] {
    const element = Object.assign(document.createElement(tag), properties);
    fill(element, ...children);
    return element;
}

export function fill(element: Element, ...children: Child[]): void {
    element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function find<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
    const element = document.getElementById(id);
    if (!(element instanceof kind)) throw new Error(`The page lacks #${id}`);
    return element;
}

export const byId = (id: string): HTMLElement => find(id, HTMLElement);

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
    return make("button", { type: "button", className, onclick }, label);
}

/** The library's texts put code between backticks. */
export function prose(text: string): Child[] {
    return plain(text)
        .split("`")
        .map((piece, i) => (i % 2 ? make("code", {}, piece) : piece));
}

/** Made at once, since the first takes a hundredth of a second. */
const NUMBERS = new Intl.NumberFormat("en");

export const numeral = (number: number): string => NUMBERS.format(number);

export function counted(count: number, one: string, many = `${one}s`): string {
    return `${numeral(count)} ${count === 1 ? one : many}`;
}

/** Makes only as many rows as are asked for, since a mod can have thousands. */
export function fillInPages<Item>(
    list: HTMLElement,
    items: readonly Item[],
    size: number,
    rowOf: (item: Item) => HTMLElement,
): void {
    const addPage = (start: number): HTMLElement[] => {
        const rows = items.slice(start, start + size).map(rowOf);
        list.append(...rows);
        const left = items.length - start - size;
        if (left > 0) {
            const showMore = () => {
                more.remove();
                addPage(start + size)[0]
                    ?.querySelector("button")
                    ?.focus();
            };
            const more = make("li", { className: "more" }, button(`Show more (${numeral(left)} left)`, showMore));
            list.append(more);
        }
        return rows;
    };
    list.replaceChildren();
    addPage(0);
}

/** A keyboard's user would else start again from the top, when the control in use goes away. */
export function rescueFocus(to: HTMLElement | null): void {
    const focused = document.activeElement;
    if (!focused || focused === document.body || !focused.getClientRects().length) to?.focus({ preventScroll: true });
}

/** Marks the one button of a list that stands for what is shown. */
export function makeCurrent(list: Element, current: Element | null): void {
    for (const other of list.querySelectorAll("[aria-current]")) other.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "true");
}
