// The edits that the page offers: for a finding, and for the model, part, bone or texture in view.
import { Quaternion, Vector3 } from "three";

import { bareNameOf, folderOf, isModel, isMs3d, isSameName, nameOf, stemOf } from "./paths";
import type { Project } from "./project";
import type { Contents, Option } from "./protocol";
import type { Finding, Suggestion } from "./report";
import type { Bone, Scene } from "./view/scene";

/** All that is needed to make a change, also a second time. */
export interface Edit {
    title: string;
    /** For the library. With none, the rest is the whole edit. */
    options: Option[];
    paths: string[];
    /** Before the library runs, these files are added, and this one gets another path. */
    adds?: ReadonlyMap<string, Contents>;
    moves?: [from: string, to: string];
}

export interface Field {
    label: string;
    value?: string;
    /** To choose from, or for a text or an image to suggest. */
    choices?: string[];
    kind?: "choice" | "number" | "image";
}

export interface Form {
    title: string;
    text: string;
    fields: Field[];
    submit: string;
    edit: (...values: string[]) => Edit;
}

/** The model in view. */
export interface Shown {
    path: string;
    scene: Scene;
}

/** A button. Null stands for an edit that needs the model, if that cannot be drawn. */
export interface Offer {
    label: string;
    hint?: string;
    choose: (shown: Shown | null) => Edit | Form | null;
}

const UNSAFE = "This repair discards something or changes its meaning. Look at the result before you save it.";
const FOLLOW_ALL = "The models and INI lines that mean it get the new name too.";
const PACKED = "A model in an archive is repaired as a loose copy, which the game takes in its place.";
const FOLLOWS = "The INI lines that mean only this model follow.";

const unique = (texts: string[]): string[] => [...new Set(texts)];
const pathsOf = (findings: readonly Finding[]): string[] => unique(findings.map(({ path }) => path));
const namesOf = (things: readonly { name: string }[]): string[] => unique(things.map(({ name }) => name));
const has = (things: readonly { name: string }[], name: string) => things.some((one) => isSameName(one.name, name));

function renaming(title: string, text: string, old: string, options: string[], paths: string[], value = old): Form {
    const [submit = ""] = title.split(" ");
    return {
        title: `${title} ${old}`,
        text,
        fields: [{ label: "New name", value }],
        submit,
        edit: (name) => ({
            title: `${title} ${old} to ${name}`,
            options: options.map((option) => [option, `${old}=${name}`]),
            paths,
        }),
    };
}

/** Without a rule, all safe repairs. With one, only its findings, and also those whose repair changes meaning. */
export function repair(findings: readonly Finding[], rule?: string): Edit {
    const options: Option[] = [["fix"]];
    if (rule) options.push(["select", rule]);
    if (rule && findings.some((finding) => finding.fix === "unsafe")) options.push(["unsafe-fixes"]);
    return { title: "Repair", options, paths: pathsOf(findings) };
}

export class Offers {
    constructor(private readonly project: Project) {}

    forModel(path: string): Offer[] {
        const member = this.project.members.get(path);
        if (member) {
            const edit = { title: "Take out a loose copy", options: [], paths: [path] };
            return this.project.files.has(this.project.looseCopyOf(member))
                ? []
                : [{ label: edit.title, hint: PACKED, choose: () => edit }];
        }
        if (isMs3d(path)) return [];
        const everywhere = "The file, the names inside it, and every model, animation and INI line that names it.";
        const copy = "A new file with its own names inside: the start of a snow, night or damaged variant.";
        return [
            { label: "Rename…", choose: () => renaming("Rename", everywhere, stemOf(path), ["rename-model"], []) },
            { label: "Copy…", choose: () => renaming("Copy", copy, stemOf(path), ["copy-model"], []) },
        ];
    }

    forTexture(name: string, isThere: boolean): Offer[] {
        const text = "The image files, and every model and INI line that names them.";
        const rename = () => renaming("Rename", text, stemOf(name), ["rename-texture"], []);
        return [
            { label: "Replace…", choose: (shown) => shown && this.replacing(name, [shown.path]) },
            ...(isThere ? [{ label: "Rename…", choose: rename }] : []),
        ];
    }

    /** A mesh or a box. */
    forPart(name: string, path: string): Offer[] {
        const rename: Offer = { label: "Rename…", choose: (shown) => shown && this.renamingPart(shown, name) };
        const move = ({ scene }: Shown): Form => ({
            title: `Move ${name} to another bone`,
            text: "It stays where it is in the rest pose, and moves with that bone from now on.",
            fields: [{ label: "Bone", kind: "choice", choices: namesOf(scene.bones) }],
            submit: "Move",
            edit: (bone) => ({
                title: `Move ${name} to ${bone}`,
                options: [["move-part", `${name}=${bone}`]],
                paths: [path],
            }),
        });
        const remove: Edit = { title: `Remove ${name}`, options: [["remove-part", name]], paths: [path] };
        if (isMs3d(path)) return [rename];
        return [
            rename,
            { label: "Move to a bone…", choose: (shown) => (shown?.scene.bones.length ? move(shown) : null) },
            { label: "Remove", choose: () => remove },
        ];
    }

    forBone(bone: Bone, scene: Scene): Offer[] {
        const rename: Offer = { label: "Rename…", choose: (shown) => shown && this.renamingPart(shown, bone.name) };
        if (scene.up === "y") return [rename];
        const parent = scene.bones[bone.parent ?? -1];
        const move: Offer = {
            label: "Move…",
            choose: (shown) => shown && this.placing(shown, bone.name, parent, bone),
        };
        const add: Offer = { label: "Add a bone…", choose: (shown) => shown && this.placing(shown, "", bone) };
        return parent ? [rename, move, add] : [rename, add];
    }

    /** `all` are those of its cause. */
    forFinding(finding: Finding, all: readonly Finding[]): Offer[] {
        const { rule, subject, path, elements, edit: suggested } = finding;
        if (rule === "name/differs-from-file" && subject && !this.project.members.has(path))
            return this.forMisnamedFile(finding, subject);
        const offers = this.repairs(all, rule);
        const advised = suggested ? [this.forSuggestion(suggested, all)] : [];
        if (subject?.kind === "texture" && isModel(path)) {
            const users = all.filter((one) => isModel(one.path) && isSameName(one.subject?.name, subject.name));
            offers.push({ label: "Replace the texture…", choose: () => this.replacing(subject.name, pathsOf(users)) });
        } else if (/bones?-missing|missing-bone|fire-points/.test(rule) && elements.names?.[0]) {
            offers.push(...this.forLackedBone(elements.names[0], finding.meant));
        } else if (rule === "ref/asset-dat-unreadable") {
            const edit: Edit = {
                title: "Write a new asset.dat",
                options: [["write-asset-dat", path]],
                paths: [folderOf(path) || "."],
            };
            offers.push({ label: edit.title, choose: () => edit });
        } else if (!suggested && rule.startsWith("name/") && subject && ["bone", "mesh"].includes(subject.kind)) {
            offers.push(...this.forPart(subject.name, path).slice(0, 1));
        } else if (!suggested && rule === "model/unused-part" && subject) {
            offers.push(...this.forPart(subject.name, path).slice(-1));
        }
        const isPacked = this.project.members.has(path) && isModel(path);
        return [...offers, ...advised, ...(isPacked ? this.forModel(path) : [])];
    }

    /** It takes the files of all findings that call for the same. A new name can still be changed. */
    private forSuggestion({ purpose, options: names, value }: Suggestion, all: readonly Finding[]): Offer {
        const { files, home } = this.project;
        const [option = ""] = names;
        const same = all.flatMap(
            ({ edit }) => (edit?.value === value && edit.options.join() === names.join() && edit.path) || [],
        );
        const paths = unique(same.map((path) => (files.has(home + path) ? home + path : path)));
        const [old = "", to = ""] = value.split("=");
        const hint = `${purpose}:`;
        if (option.startsWith("rename-")) {
            return {
                label: "Rename…",
                hint,
                choose: () => renaming("Rename", FOLLOW_ALL, old, names, paths, to),
            };
        }
        const titles: Record<string, string | undefined> = {
            "replace-texture": `Replace ${old} with ${to}`,
            "move-part": `Move ${old} to ${to}`,
            "remove-part": `Remove ${old}`,
            "set-bone": `Place the bone ${old}`,
        };
        const title = titles[option] ?? "Make this edit";
        const options = names.map((name): Option => [name, value]);
        return { label: title, hint, choose: () => ({ title, options, paths }) };
    }

    private repairs(findings: readonly Finding[], rule: string): Offer[] {
        const repairable = findings.filter((finding) => finding.fix && finding.rule === rule);
        const choose = () => repair(repairable, rule);
        if (repairable.some(({ fix }) => fix === "unsafe")) return [{ label: "Repair anyway", hint: UNSAFE, choose }];
        return repairable.length ? [{ label: "Repair this", choose }] : [];
    }

    /**
     * The repair changes only the names inside. That is right for a copy, but it would part a renamed skeleton from its
     * skins and animations.
     */
    private forMisnamedFile(finding: Finding, subject: NonNullable<Finding["subject"]>): Offer[] {
        const { path, rule, fix, meant: inner = "" } = finding;
        const isCopy = this.project.modelsNamed(inner).length > 0;
        // Blender names an animation after its action, so there the file's name is the right one.
        const isFileRight = finding.severity === "info" || (subject.kind === "animation" && fix);
        if (isCopy || isFileRight || !/^[\w &#+-]+$/.test(inner)) return this.repairs([finding], rule);
        const home = `${folderOf(path)}${inner}.w3d`;
        const moves: Edit["moves"] = [path, home];
        const back = { title: `Rename ${nameOf(path)} to ${nameOf(home)}`, options: [], paths: [], moves };
        const options: Option[] = [["rename-model", `${inner}=${stemOf(path)}`]];
        const onward = { title: `Rename ${inner} to ${stemOf(path)}`, options, paths: [], moves };
        const everywhere = { label: `Rename it to ${stemOf(path)} everywhere`, choose: () => onward };
        return [
            { label: `Rename the file to ${nameOf(home)}`, choose: () => back },
            ...(subject.kind !== "skeleton" ? this.repairs([finding], rule) : fix ? [everywhere] : []),
        ];
    }

    private forLackedBone(name: string, nearest?: string): Offer[] {
        const rename = (shown: Shown): Form => ({
            title: `Rename a bone to ${name}`,
            text: FOLLOWS,
            fields: [
                { label: "Bone", kind: "choice", choices: namesOf(shown.scene.bones), value: nearest },
                { label: "New name", value: name },
            ],
            submit: "Rename",
            edit: (bone, to) => this.renamingPart(shown, bone).edit(to),
        });
        return [
            {
                label: "Add the bone…",
                choose: (shown) => (shown?.scene.bones.length ? this.placing(shown, name, shown.scene.bones[0]) : null),
            },
            { label: "Rename a bone…", choose: (shown) => (shown?.scene.bones.length ? rename(shown) : null) },
        ];
    }

    private replacing(old: string, paths: string[]): Form {
        const choices = unique(this.project.textures.map(bareNameOf));
        const users = paths.length > 1 ? `${String(paths.length)} models come` : "The model comes";
        return {
            title: `Replace ${old}`,
            text: `${users} to name another texture. Nothing else changes.`,
            fields: [{ label: "New texture", kind: "image", choices }],
            submit: "Replace",
            edit: (name) => ({
                title: `Replace ${old} with ${name}`,
                options: [["replace-texture", `${old}=${name}`]],
                paths,
            }),
        };
    }

    /** Exporters name a mesh's bone after it, so those two stay alike. */
    private renamingPart(shown: Shown, name: string): Form {
        const { bones, parts, boxes } = shown.scene;
        const [isBone, isMesh] = [has(bones, name), has([...parts.filter(({ own }) => own), ...boxes], name)];
        const options = [...(isBone ? ["rename-bone"] : []), ...(isMesh || !isBone ? ["rename-mesh"] : [])];
        const paths = unique([...(isBone ? [this.skeletonOf(shown)] : []), ...(isMesh || !isBone ? [shown.path] : [])]);
        const text = options.length > 1 ? `Both the mesh and the bone of that name. ${FOLLOWS}` : FOLLOWS;
        return renaming("Rename", text, name, options, paths);
    }

    /** Adds a bone, or moves the one that is given. */
    private placing(shown: Shown, name: string, parent?: Bone, bone?: Bone): Form {
        const offset = new Vector3(...(bone?.position ?? parent?.position ?? []))
            .sub(new Vector3(...(parent?.position ?? [])))
            .applyQuaternion(new Quaternion(...(parent?.rotation ?? [])).invert());
        const axis = (label: string, i: number): Field => {
            return { label, kind: "number", value: String(Number(offset.getComponent(i).toFixed(4))) };
        };
        return {
            title: bone ? `Move ${name}` : `Add a bone to ${bareNameOf(this.skeletonOf(shown))}`,
            text: "Its position counts from its parent, along the parent's axes.",
            fields: [
                { label: "Name", value: name },
                { label: "Parent", kind: "choice", choices: namesOf(shown.scene.bones), value: parent?.name },
                ...["X", "Y", "Z"].map(axis),
            ],
            submit: bone ? "Move" : "Add",
            edit: (chosen, on, ...position) => ({
                title: `${bone ? "Move" : "Add"} the bone ${chosen}`,
                options: [["set-bone", `${chosen}=${on}@${position.join(",")}`]],
                paths: [this.skeletonOf(shown)],
            }),
        };
    }

    /** The file that holds the bones. */
    private skeletonOf({ path, scene: { skeleton } }: Shown): string {
        const isOwn = !skeleton || isSameName(skeleton, stemOf(path));
        return isOwn ? path : (this.project.modelsNamed(skeleton)[0] ?? path);
    }
}
