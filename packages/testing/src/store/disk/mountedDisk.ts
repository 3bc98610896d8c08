export interface MountedFile {
  append(bytes: Uint8Array): Promise<void>;
  truncate(sizeBytes: number): Promise<void>;
  sync(): Promise<void>;
  isInPlace?(): Promise<boolean>;
  close(): Promise<void>;
}

export interface MountedLock {
  isInPlace?(): Promise<boolean>;
  release(): Promise<void>;
}

/** One program's use of the disk. It fits the `disk` option of the file store. */
export interface MountedDisk {
  list(directory: string): Promise<string[]>;
  read(path: string, offset?: number, maxBytes?: number): Promise<Uint8Array>;
  createFile(path: string): Promise<MountedFile>;
  createDirectory(path: string): Promise<void>;
  syncDirectory(path: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  removeFile(path: string): Promise<void>;
  removeDirectory?(path: string): Promise<void>;
  tryLock(path: string, holder: string): Promise<MountedLock | undefined>;
}
