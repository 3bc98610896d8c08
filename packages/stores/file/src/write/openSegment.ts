import type { LogFrame, LogHeader } from '@tidepet/log';
import type { DiskFile } from '../disk/disk.js';
import { pathIn, segmentName, type Folder, type SegmentFile } from '../folder.js';
import { encodePlainBlock } from '../format/block.js';
import { encodeSegmentHeader } from '../format/segmentHeader.js';

/** The segment that takes a log's new frames. */
export class OpenSegment {
  readonly file: SegmentFile;
  readonly #handle: DiskFile;
  sizeBytes = 0;
  /** Undefined while it has no frames. */
  firstTick: number | undefined;

  static async create(
    folder: Folder,
    header: LogHeader,
    { position, tick }: Pick<SegmentFile, 'position' | 'tick'>,
  ): Promise<OpenSegment> {
    const file = { name: segmentName({ position, tick }, 'open'), position, tick, isSealed: false };
    const segment = new OpenSegment(file, await folder.disk.createFile(pathIn(folder, file.name)));
    try {
      await segment.#commit(encodeSegmentHeader(header, position, tick));
      await folder.disk.syncDirectory(folder.path);
      return segment;
    } catch (error) {
      await segment.close().catch(() => undefined);
      throw error;
    }
  }

  private constructor(file: SegmentFile, handle: DiskFile) {
    this.file = file;
    this.#handle = handle;
  }

  async appendBlock(frames: readonly LogFrame[], position: number): Promise<void> {
    await this.#commit(encodePlainBlock(frames, position));
    this.firstTick ??= frames[0]?.tick;
  }

  async isInPlace(): Promise<boolean> {
    return (await this.#handle.isInPlace?.()) ?? true;
  }

  close(): Promise<void> {
    return this.#handle.close();
  }

  async #commit(bytes: Uint8Array): Promise<void> {
    try {
      await this.#handle.append(bytes);
      await this.#handle.sync();
      this.sizeBytes += bytes.length;
    } catch (error) {
      // If this fails too, the next writer finds a torn tail.
      await this.#handle.truncate(this.sizeBytes).catch(() => undefined);
      throw error;
    }
  }
}
