// w3dlint.h and bridge.c, as seen from JavaScript. A context that is left out is null.
import { isGameData } from "../paths";
import type { Member, NewsIndexes, RunResult, RunTask, Update } from "../protocol";
import type { Meter } from "./meter";
import { fetchAhead, Reader } from "./reading";

type Pointer = number;

interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    malloc(size: number): Pointer;
    free(pointer: Pointer): void;
    bridge_open(): Pointer;
    bridge_read(): Pointer;
    bridge_receive(): Pointer;
    bridge_member(): Pointer;
    bridge_change(): Pointer;
    bridge_checked(): Pointer;
    bridge_news(): Pointer;
    w3dlint_add_reader(workspace: Pointer, path: Pointer, size: bigint, reader: Pointer, file: number): Pointer;
    w3dlint_read_file(workspace: Pointer, path: Pointer, sink: Pointer): Pointer;
    w3dlint_list_members(workspace: Pointer, path: Pointer, sink: Pointer): Pointer;
    w3dlint_write(run: Pointer, format: Pointer, sink: Pointer): Pointer;
    w3dlint_list_changes(run: Pointer, sink: Pointer): Pointer;
    w3dlint_list_checked(run: Pointer, sink: Pointer): Pointer;
    w3dlint_list_news(run: Pointer, earlier: Pointer, sink: Pointer): Pointer;
    w3dlint_remove_file(workspace: Pointer, path: Pointer): Pointer;
    w3dlint_begin(workspace: Pointer): Pointer;
    w3dlint_set(run: Pointer, option: Pointer, value: Pointer): Pointer;
    w3dlint_run(run: Pointer): number;
    w3dlint_failure(run: Pointer): Pointer;
    w3dlint_end(run: Pointer): void;
}

export class OutOfMemory extends Error {}

/** The library has said no, and can go on. */
export class Refusal extends Error {}

const LARGEST_READ = 16 << 20; // so that a large file is not in memory twice
const WASI_BAD_DESCRIPTOR = 8;
const UNREADABLE = "the browser cannot read it; if it has changed since you added it, add it again";

/** What the library's callbacks tell during one job. */
class Heard {
    bytes = new Uint8Array();
    readonly notices: string[] = [];
    readonly members: Member[] = [];
    readonly changes: [from: string | null, to: string][] = [];
    readonly checked = new Map<string, boolean>();
    readonly news: NewsIndexes = { broken: [], mended: [] };
}

export class Library {
    private readonly c: Exports;
    private readonly workspace: Pointer;
    /** Each path keeps its number, which is the context of its reader. */
    private readonly numbers = new Map<string, number>();
    private readonly readers: (Reader | undefined)[] = [];
    private readonly unplaced = new Map<string, string>();
    private readonly lastOfSeries = new Map<string, Pointer>();
    /** Texts that the library keeps. */
    private readonly lasting = new Map<string, Pointer>();
    private passing: Pointer[] = [];
    private fetching = Promise.resolve();
    private heard = new Heard();

    constructor(
        module: WebAssembly.Module,
        private readonly meter: Meter,
    ) {
        const page = {
            page_out_of_memory: () => {
                throw new OutOfMemory();
            },
            page_notice: (_: Pointer, message: Pointer) => this.heard.notices.push(this.text(message)),
            page_progress: (_: Pointer, activity: Pointer, done: number, total: number) =>
                meter.step(() => this.text(activity), done, total),
            page_read: this.read.bind(this),
            page_receive: (_: Pointer, bytes: Pointer, size: number) => {
                this.heard.bytes = this.memory.slice(bytes, bytes + size);
            },
            page_member: (_: Pointer, name: Pointer, start: bigint, size: bigint) =>
                this.heard.members.push({ name: this.text(name), start: Number(start), size: Number(size) }),
            page_change: (_: Pointer, from: Pointer, to: Pointer) =>
                this.heard.changes.push([from ? this.text(from) : null, this.text(to)]),
            page_checked: (_: Pointer, path: Pointer, isInFull: number) =>
                this.heard.checked.set(this.text(path), Boolean(isInFull)),
            page_news: (_: Pointer, isMended: number, index: number) =>
                this.heard.news[isMended ? "mended" : "broken"].push(index),
        };
        // The C library brings calls for files and clocks, of which the core needs none.
        const system = new Proxy({}, { get: () => () => WASI_BAD_DESCRIPTOR });
        const instance = new WebAssembly.Instance(module, { page, wasi_snapshot_preview1: system });
        this.c = instance.exports as unknown as Exports;
        this.c._initialize();
        this.workspace = this.c.bridge_open();
    }

    /** Starts a job. While one runs that needs only game data, the browser goes on reading the other files. */
    async update(update: Update, needsOnlyGameData: boolean): Promise<void> {
        await this.fetching;
        this.heard = new Heard();
        for (const pointer of this.passing.splice(0)) this.c.free(pointer);
        const added: [string, Reader][] = [];
        for (const [path, contents] of update) {
            const number = this.numbers.get(path) ?? this.numbers.size;
            const reader = contents ? new Reader(contents) : undefined;
            this.numbers.set(path, number);
            this.readers[number]?.release();
            this.readers[number] = reader;
            if (reader) added.push([path, reader]);
            const failure = contents
                ? this.c.w3dlint_add_reader(
                      this.workspace,
                      this.string(path),
                      BigInt(contents.size),
                      this.c.bridge_read(),
                      number,
                  )
                : this.c.w3dlint_remove_file(this.workspace, this.string(path));
            if (failure && contents) this.unplaced.set(path, `${path}: ${this.text(failure)}`);
            else this.unplaced.delete(path);
        }
        await fetchAhead(
            added.filter(([path]) => isGameData(path)),
            this.meter,
        );
        this.fetching = fetchAhead(
            added.filter(([path]) => !isGameData(path)),
            this.meter,
        );
        if (!needsOnlyGameData) await this.fetching;
    }

    run({ options, format, series }: RunTask): RunResult {
        const run = this.c.w3dlint_begin(this.workspace);
        let finished: Pointer | undefined = run;
        try {
            for (const [name, value] of options)
                this.insist(this.c.w3dlint_set(run, this.string(name), this.string(value)));
            this.c.w3dlint_run(run);
            this.insist(this.c.w3dlint_failure(run));
            const changed = this.changesOf(run);
            this.insist(this.c.w3dlint_write(run, this.string(format), this.c.bridge_receive()));
            const { bytes: output, checked, news } = this.heard;
            const stale = [...changed.keys()].filter((path) => this.readers[this.numbers.get(path) ?? -1]?.isStale());
            const result = {
                output,
                changed,
                stale,
                checked,
                notices: [...this.unplaced.values(), ...this.heard.notices],
            };
            if (!series) return result;
            const earlier = this.lastOfSeries.get(series);
            this.insist(this.c.w3dlint_list_checked(run, this.c.bridge_checked()));
            if (earlier) this.insist(this.c.w3dlint_list_news(run, earlier, this.c.bridge_news()));
            this.lastOfSeries.set(series, run);
            finished = earlier;
            return earlier ? { ...result, news } : result;
        } catch (error) {
            if (!(error instanceof Refusal)) finished = undefined;
            throw error;
        } finally {
            if (finished) this.c.w3dlint_end(finished);
        }
    }

    list(archive: string): Member[] {
        this.c.w3dlint_list_members(this.workspace, this.string(archive), this.c.bridge_member());
        return this.heard.members;
    }

    private changesOf(run: Pointer): Update<Blob> {
        this.insist(this.c.w3dlint_list_changes(run, this.c.bridge_change()));
        const changed: Update<Blob> = new Map();
        for (const [from] of this.heard.changes) if (from) changed.set(from, null);
        for (const [, to] of this.heard.changes) {
            // The workspace is no longer what the page thinks, so this is no mere refusal.
            if (this.c.w3dlint_read_file(this.workspace, this.string(to), this.c.bridge_receive()))
                throw new Error(`${to}: the page cannot change a file of this name. Rename it first.`);
            changed.set(to, new Blob([this.heard.bytes]));
        }
        return changed;
    }

    /** A view lasts only until the memory grows. */
    private get memory(): Uint8Array<ArrayBuffer> {
        return new Uint8Array(this.c.memory.buffer);
    }

    private read(file: number, offset: bigint, room: Pointer, size: number): Pointer {
        const reader = this.readers[file];
        if (!reader || reader.contents.refusal) return this.lastingString(reader?.contents.refusal ?? UNREADABLE);
        try {
            for (let done = 0; done < size; done += LARGEST_READ)
                this.memory.set(reader.read(Number(offset) + done, Math.min(size - done, LARGEST_READ)), room + done);
            return 0;
        } catch {
            return this.lastingString(UNREADABLE);
        }
    }

    private text(pointer: Pointer): string {
        const memory = this.memory;
        return new TextDecoder().decode(memory.subarray(pointer, memory.indexOf(0, pointer)));
    }

    private copy(text: string): Pointer {
        const bytes = new TextEncoder().encode(text + "\0");
        const pointer = this.c.malloc(bytes.length);
        if (!pointer) throw new OutOfMemory();
        this.memory.set(bytes, pointer);
        return pointer;
    }

    /** It lasts until the next job. */
    private string(text: string | undefined): Pointer {
        const pointer = text === undefined ? 0 : this.copy(text);
        this.passing.push(pointer);
        return pointer;
    }

    private lastingString(text: string): Pointer {
        const pointer = this.lasting.get(text) ?? this.copy(text);
        this.lasting.set(text, pointer);
        return pointer;
    }

    private insist(failure: Pointer): void {
        if (failure) throw new Refusal(this.text(failure));
    }
}
