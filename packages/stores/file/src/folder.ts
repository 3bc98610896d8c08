import { join } from 'node:path';
import type { Disk } from './disk/disk.js';
import { ignoring } from './errors.js';

export const LOCK_FILE = 'tidepet.lock';
export const UNFINISHED_FILE = 'tidepet.unfinished';
export const REPLACED_FILE = 'tidepet.replaced';

const NAME_DIGITS = 12;
const SEGMENT_NAME = /^(\d{12,15})-(\d{12,15})\.(open|seg)$/;
const START_NAME = /^(\d{12,15})\.start$/;
const RESUME_NAME = /^(\d{12,15})\.resumed$/;
const TEMPORARY_NAME = /^\d{12,15}-\d{12,15}\.tmp$/;
/** What file managers and file systems leave in a folder that people think of as empty. */
const CLUTTER_NAME = /^(\.DS_Store|\._.*|\.gitkeep|\.keep|Thumbs\.db|desktop\.ini|lost\+found)$/;

/** Where a log is. */
export interface Folder {
  readonly disk: Disk;
  readonly path: string;
}

export interface SegmentFile {
  readonly name: string;
  readonly position: number;
  /** The tick that the log had reached before it. */
  readonly tick: number;
  readonly isSealed: boolean;
}

export interface Listing {
  readonly names: readonly string[];
  /** Above 0 once the log is trimmed. */
  readonly startPosition: number;
  /** Where the log last went on after it was reopened; 0 if it never has. */
  readonly resumePosition: number;
  /** In order, from `startPosition`. */
  readonly segments: readonly SegmentFile[];
}

export function pathIn(folder: Folder, name: string): string {
  return join(folder.path, name);
}

function digits(value: number): string {
  return String(value).padStart(NAME_DIGITS, '0');
}

export function segmentName(
  { position, tick }: Pick<SegmentFile, 'position' | 'tick'>,
  extension: 'open' | 'seg' | 'tmp',
): string {
  return `${digits(position)}-${digits(tick)}.${extension}`;
}

export function startName(position: number): string {
  return `${digits(position)}.start`;
}

export function resumeName(position: number): string {
  return `${digits(position)}.resumed`;
}

function highestMark(names: readonly string[], pattern: RegExp): number {
  return names.reduce(
    (highest, name) => Math.max(highest, Number(pattern.exec(name)?.[1] ?? 0)),
    0,
  );
}

/** Every file that is named as a segment, in order, with a sealed one before its open twin. */
export function segmentFiles(names: readonly string[]): SegmentFile[] {
  const files: SegmentFile[] = [];
  for (const name of names) {
    const [, position, tick, extension] = SEGMENT_NAME.exec(name) ?? [];
    if (extension === undefined) continue;
    const isSealed = extension === 'seg';
    files.push({ name, position: Number(position), tick: Number(tick), isSealed });
  }
  return files.sort((left, right) => {
    const byPlace = left.position - right.position || left.tick - right.tick;
    return byPlace || Number(right.isSealed) - Number(left.isSealed);
  });
}

/** Undefined if there is no such folder. */
export async function listFolder({ disk, path }: Folder): Promise<Listing | undefined> {
  const names = await disk.list(path).catch(ignoring('ENOENT', 'ENOTDIR'));
  if (names === undefined) return undefined;
  const startPosition = highestMark(names, START_NAME);
  const segments = segmentFiles(names).filter((file, index, files) => {
    const previous = files[index - 1];
    const isTwin = previous?.position === file.position && previous.tick === file.tick;
    return file.position >= startPosition && !isTwin;
  });
  return { names, startPosition, resumePosition: highestMark(names, RESUME_NAME), segments };
}

/** Files that hold a log's frames, or say where they start and how far they go. */
export function isLogData(name: string): boolean {
  return [SEGMENT_NAME, START_NAME, RESUME_NAME, TEMPORARY_NAME].some((kind) => kind.test(name));
}

export function isOwnFile(name: string): boolean {
  return isLogData(name) || [LOCK_FILE, UNFINISHED_FILE, REPLACED_FILE].includes(name);
}

/** True for a damaged or an unborn log too, so that it gets a log's error messages. */
export function holdsLog(listing: Listing | undefined): listing is Listing {
  return listing?.names.some(isOwnFile) ?? false;
}

export function isBare({ names }: Listing): boolean {
  return names.every((name) => CLUTTER_NAME.test(name));
}

export function isUnfinished({ names }: Listing): boolean {
  return names.includes(UNFINISHED_FILE);
}

/** Marks that a higher one overrides, and what an interrupted seal or trim left behind. */
export function leftovers({ names, segments, startPosition, resumePosition }: Listing): string[] {
  const marks = [startName(startPosition), resumeName(resumePosition)];
  const needed = new Set([...marks, ...segments.map(({ name }) => name)]);
  return names.filter((name) => isLogData(name) && !needed.has(name));
}
