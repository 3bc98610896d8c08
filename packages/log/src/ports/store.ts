import type { PetError } from '@tidepet/core';

export interface LogHeader {
  readonly formatVersion: number;
  /** The name of the codec that encoded the frames. */
  readonly codec: string;
  /** Random, and different for every log, so that parts of two logs are never mixed. */
  readonly logId: string;
}

/** Opaque bytes. A store keeps a frame whole or not at all. */
export interface LogFrame {
  /** A reader can start at a `checkpoint` frame. */
  readonly kind: 'events' | 'checkpoint';
  /** Never lower than that of the frame before. */
  readonly tick: number;
  readonly bytes: Uint8Array;
}

export interface StoredFrame extends LogFrame {
  /** Counts frames from 0. Trimming does not renumber them. */
  readonly position: number;
}

export interface ReadOptions {
  /** Defaults to the oldest frame that is kept. */
  readonly fromPosition?: number | undefined;
  /** Waits for new frames at the end, until `signal` aborts. */
  readonly follow?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
  /** For verifying: damage that a reader could work around with a warning is an error. */
  readonly strict?: boolean | undefined;
}

export interface StoreReader {
  readonly header: LogHeader;
  /** Frames in order, in batches of any size. */
  read(options?: ReadOptions): AsyncIterable<readonly StoredFrame[]>;
  /** The last checkpoint frame at or before `tick`, and below `beforePosition` if given. */
  findCheckpoint(tick: number, beforePosition?: number): Promise<StoredFrame | undefined>;
  close(): Promise<void>;
}

export interface StoreWriter {
  readonly header: LogHeader;
  readonly nextPosition: number;
  /**
   * Resolves once the frames are durable. Refuses unless the log ends at `expectedPosition`. If it
   * fails, it may have stored the first few or all: the log opens a new writer, and sends the rest.
   */
  append(frames: readonly LogFrame[], expectedPosition: number): Promise<void>;
  close(): Promise<void>;
}

export interface OpenOptions {
  /** Told of a fault that was worked around, such as a torn tail. */
  readonly onWarning?: ((warning: PetError) => void) | undefined;
}

/** A set of named logs. */
export interface Store {
  list(): Promise<string[]>;
  /** Refuses a name that is taken. */
  create(name: string, header: LogHeader): Promise<StoreWriter>;
  openWriter(name: string, options?: OpenOptions): Promise<StoreWriter>;
  openReader(name: string, options?: OpenOptions): Promise<StoreReader>;
  /** Whether a writer holds the log now, or undefined if the store cannot tell. */
  hasWriter?(name: string): Promise<boolean | undefined>;
  close(): Promise<void>;
}

export interface LogLocation {
  readonly store: Store;
  readonly name: string;
}

/** Lets addresses on the command line, such as `nats://host/pet`, name a store and its logs. */
export interface StoreProvider {
  readonly name: string;
  /** The URL scheme that it serves, such as `nats`; `file` serves plain paths. */
  readonly scheme: string;
  /** The store at an address, such as a folder of logs. */
  openStore(address: string): Promise<Store>;
  /**
   * Splits an address into its store's address and a log's name there, which is empty if the address
   * names a whole store. A log's address is its store's, a slash, and its percent-encoded name.
   */
  locate(address: string): { readonly storeAddress: string; readonly name: string };
}
