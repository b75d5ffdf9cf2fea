// The parts of the File System Access API that only Chromium has.

interface Window {
    showDirectoryPicker?: (options: { id: string }) => Promise<FileSystemDirectoryHandle>;
    FileSystemObserver?: new (callback: (records: FileSystemChangeRecord[]) => void) => FileSystemObserver;
}

interface DataTransferItem {
    getAsFileSystemHandle?: () => Promise<FileSystemDirectoryHandle | FileSystemFileHandle | null>;
}

interface FileSystemHandle {
    requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
}

interface FileSystemChangeRecord {
    type: "appeared" | "disappeared" | "errored" | "modified" | "moved" | "unknown";
    relativePathComponents: string[];
    relativePathMovedFrom: string[] | null;
}

interface FileSystemObserver {
    observe(handle: FileSystemHandle, options: { recursive: boolean }): Promise<void>;
    disconnect(): void;
}
