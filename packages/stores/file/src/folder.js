import { join } from 'node:path';
import { ignoring } from './errors.js';
export const LOCK_FILE = 'tidepet.lock';
export const UNFINISHED_FILE = 'tidepet.unfinished';
const NAME_DIGITS = 12;
const SEGMENT_NAME = /^(\d{12,15})-(\d{12,15})\.(open|seg)$/;
const START_NAME = /^(\d{12,15})\.start$/;
const RESUME_NAME = /^(\d{12,15})\.resumed$/;
const TEMPORARY_NAME = /^\d{12,15}-\d{12,15}\.tmp$/;
/** What file managers and file systems leave in a folder that people think of as empty. */
const CLUTTER_NAME = /^(\.DS_Store|\._.*|\.gitkeep|\.keep|Thumbs\.db|desktop\.ini|lost\+found)$/;
export function pathIn(folder, name) {
    return join(folder.path, name);
}
function digits(value) {
    return String(value).padStart(NAME_DIGITS, '0');
}
export function segmentName({ position, tick }, extension) {
    return `${digits(position)}-${digits(tick)}.${extension}`;
}
export function startName(position) {
    return `${digits(position)}.start`;
}
export function resumeName(position) {
    return `${digits(position)}.resumed`;
}
function highestMark(names, pattern) {
    return names.reduce((highest, name) => Math.max(highest, Number(pattern.exec(name)?.[1] ?? 0)), 0);
}
/** Every file that is named as a segment, in order, with a sealed one before its open twin. */
export function segmentFiles(names) {
    const files = [];
    for (const name of names) {
        const [, position, tick, extension] = SEGMENT_NAME.exec(name) ?? [];
        if (extension === undefined)
            continue;
        const isSealed = extension === 'seg';
        files.push({ name, position: Number(position), tick: Number(tick), isSealed });
    }
    return files.sort((left, right) => {
        const byPlace = left.position - right.position || left.tick - right.tick;
        return byPlace || Number(right.isSealed) - Number(left.isSealed);
    });
}
/** Undefined if there is no such folder. */
export async function listFolder({ disk, path }) {
    const names = await disk.list(path).catch(ignoring('ENOENT', 'ENOTDIR'));
    if (names === undefined)
        return undefined;
    const startPosition = highestMark(names, START_NAME);
    const segments = segmentFiles(names).filter((file, index, files) => {
        const previous = files[index - 1];
        const isTwin = previous?.position === file.position && previous.tick === file.tick;
        return file.position >= startPosition && !isTwin;
    });
    return { names, startPosition, resumePosition: highestMark(names, RESUME_NAME), segments };
}
/** Files that hold a log's frames, or say where they start and how far they go. */
export function isLogData(name) {
    return [SEGMENT_NAME, START_NAME, RESUME_NAME, TEMPORARY_NAME].some((kind) => kind.test(name));
}
export function isOwnFile(name) {
    return isLogData(name) || name === LOCK_FILE || name === UNFINISHED_FILE;
}
/** True for a damaged or an unborn log too, so that it gets a log's error messages. */
export function holdsLog(listing) {
    return listing?.names.some(isOwnFile) ?? false;
}
export function isBare({ names }) {
    return names.every((name) => CLUTTER_NAME.test(name));
}
export function isUnfinished({ names }) {
    return names.includes(UNFINISHED_FILE);
}
/** Marks that a higher one overrides, and what an interrupted seal or trim left behind. */
export function leftovers({ names, segments, startPosition, resumePosition }) {
    const marks = [startName(startPosition), resumeName(resumePosition)];
    const needed = new Set([...marks, ...segments.map(({ name }) => name)]);
    return names.filter((name) => isLogData(name) && !needed.has(name));
}
