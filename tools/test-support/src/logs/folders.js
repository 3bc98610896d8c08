import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { createFileStore } from '@tidepet/store-file';
export function logAt(path, segmentBytes) {
    const store = createFileStore({ directory: dirname(path), segmentBytes });
    return { store, name: basename(path) };
}
/** The paths of a log's segments, in order. */
export function segmentsOf(path) {
    const names = readdirSync(path).filter((name) => /\.(seg|open)$/.test(name));
    return names.sort().map((name) => join(path, name));
}
/** Every file of a folder, to compare before and after. */
export function snapshot(path) {
    const names = readdirSync(path);
    return Object.fromEntries(names.map((name) => [name, readFileSync(join(path, name), 'base64')]));
}
/** The default is the middle of the file. */
export function flipByte(path, offset) {
    const bytes = readFileSync(path);
    const at = offset ?? bytes.length >> 1;
    bytes.writeUInt8(bytes.readUInt8(at) ^ 0xff, at);
    writeFileSync(path, bytes);
}
