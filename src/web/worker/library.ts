// w3dlint.h and bridge.h, as seen from JavaScript.
import type { Contents, Files, Member, RunJob, RunResult } from "../protocol";
import type { Meter } from "./meter";
import { bytesOf, holds } from "./reading";

type Pointer = number;

interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    malloc(size: number): Pointer;
    bridge_open(): Pointer;
    bridge_add(workspace: Pointer, path: Pointer, size: bigint, file: number): Pointer;
    bridge_read_file(workspace: Pointer, path: Pointer): Pointer;
    bridge_write(run: Pointer, format: Pointer): Pointer;
    bridge_list_members(workspace: Pointer, path: Pointer): Pointer;
    w3dlint_begin(workspace: Pointer): Pointer;
    w3dlint_set(run: Pointer, option: Pointer, value: Pointer): Pointer;
    w3dlint_run(run: Pointer): number;
    w3dlint_failure(run: Pointer): Pointer;
}

export class OutOfMemory extends Error {}

const LARGEST_READ = 16 << 20; // so that a large file is not in memory twice
const WASI_BAD_DESCRIPTOR = 8;
const UNREADABLE = "the browser cannot read it; if it has changed since you added it, add it again";

/** Frees nothing: the whole instance goes with its worker. */
export class Library {
    private readonly c: Exports;
    private readonly opened: Contents[] = [];
    private readonly notices: string[] = [];
    private received = new Uint8Array();
    private members: Omit<Member, "archive">[] = [];

    constructor(
        module: WebAssembly.Module,
        private readonly meter: Meter,
    ) {
        const page = {
            page_out_of_memory: () => {
                throw new OutOfMemory();
            },
            page_notice: (_: Pointer, message: Pointer) => this.notices.push(this.text(message)),
            page_progress: (_: Pointer, activity: Pointer, done: number, total: number) => {
                meter.step({ activity: this.text(activity), done, total });
            },
            page_read: this.read.bind(this),
            page_receive: (_: Pointer, bytes: Pointer, size: number) => {
                this.received = this.memory.slice(bytes, bytes + size);
            },
            page_member: (_: Pointer, name: Pointer, start: bigint, size: bigint) =>
                this.members.push({ name: this.text(name), start: Number(start), size: Number(size) }),
        };
        // The C library brings calls for files and clocks, of which the core needs none.
        const system = new Proxy({}, { get: () => () => WASI_BAD_DESCRIPTOR });
        const instance = new WebAssembly.Instance(module, { page, wasi_snapshot_preview1: system });
        this.c = instance.exports as unknown as Exports;
        this.c._initialize();
    }

    run(job: RunJob): RunResult {
        const workspace = this.c.bridge_open();
        for (const [path, contents] of job.files) {
            const failure = this.c.bridge_add(workspace, this.string(path), BigInt(contents.size), this.open(contents));
            if (failure) this.notices.push(`${path}: ${this.text(failure)}`);
        }
        const run = this.c.w3dlint_begin(workspace);
        for (const [name, value] of job.options) {
            this.insist(this.c.w3dlint_set(run, this.string(name), this.string(value)));
        }
        this.c.w3dlint_run(run);
        this.insist(this.c.w3dlint_failure(run));
        this.insist(this.c.bridge_write(run, this.string(job.format)));
        const output = this.received;
        const files = new Map<string, Blob>();
        for (const path of job.readBack ?? []) {
            this.insist(this.c.bridge_read_file(workspace, this.string(path)));
            if (!holds(job.files.get(path), this.received)) files.set(path, new Blob([this.received]));
        }
        return { output, notices: this.notices, files };
    }

    /** An archive that cannot be read has no members here. The check says why. */
    list(archives: Files): Member[] {
        const workspace = this.c.bridge_open();
        return [...archives].flatMap(([archive, contents]) => {
            this.members = [];
            const path = this.string(archive);
            this.c.bridge_add(workspace, path, BigInt(contents.size), this.open(contents));
            this.c.bridge_list_members(workspace, path);
            return this.members.map((member) => ({ archive, ...member }));
        });
    }

    /** A view lasts only until the memory grows. */
    private get memory(): Uint8Array<ArrayBuffer> {
        return new Uint8Array(this.c.memory.buffer);
    }

    private open(contents: Contents): number {
        return this.opened.push(contents) - 1;
    }

    private read(file: number, offset: bigint, room: Pointer, size: number): Pointer {
        const contents = this.opened[file];
        if (!contents || contents.refusal) return this.string(contents?.refusal ?? UNREADABLE);
        try {
            for (let done = 0; done < size; done += LARGEST_READ) {
                this.memory.set(
                    bytesOf(contents, Number(offset) + done, Math.min(size - done, LARGEST_READ)),
                    room + done,
                );
            }
            this.meter.read(size);
            return 0;
        } catch {
            return this.string(UNREADABLE);
        }
    }

    private text(pointer: Pointer): string {
        const memory = this.memory;
        return new TextDecoder().decode(memory.subarray(pointer, memory.indexOf(0, pointer)));
    }

    private string(text: string | undefined): Pointer {
        if (text === undefined) return 0;
        const bytes = new TextEncoder().encode(text + "\0");
        const pointer = this.c.malloc(bytes.length);
        if (!pointer) throw new OutOfMemory();
        this.memory.set(bytes, pointer);
        return pointer;
    }

    private insist(failure: Pointer): void {
        if (failure) throw new Error(this.text(failure));
    }
}
