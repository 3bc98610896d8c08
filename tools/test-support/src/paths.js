import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';
export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
/** A path in the reference data, which is kept beside the checkout. */
export function sharedPath(...parts) {
    return join(ROOT, '../shared', ...parts);
}
export function readShared(path) {
    return readFileSync(sharedPath(path), 'utf8');
}
export function readSharedJson(path) {
    return JSON.parse(readShared(path));
}
const temporaryDirectories = [];
afterAll(() => {
    for (const directory of temporaryDirectories)
        rmSync(directory, { recursive: true, force: true });
});
/** A new folder, removed after the test file. */
export function temporaryDirectory() {
    // Awkward on purpose: what mistakes a path for a name or a word then fails on every run.
    const directory = mkdtempSync(join(tmpdir(), 'tidepet-0.é '));
    temporaryDirectories.push(directory);
    return directory;
}
