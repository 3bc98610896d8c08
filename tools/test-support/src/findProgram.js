import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
const OTHER_NAMES = {
    chromium: ['chromium-browser', 'google-chrome'],
};
export function findProgram(name) {
    const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
    return [name, ...(OTHER_NAMES[name] ?? [])]
        .flatMap((candidate) => folders.map((folder) => join(folder, candidate)))
        .find((path) => existsSync(path));
}
