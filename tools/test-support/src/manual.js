import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.js';
/** Every Markdown page, as a path from the root. */
export function manualPages() {
    const nested = ['docs', 'tools/examples', 'tools/benchmarks'].flatMap((folder) => {
        const paths = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' });
        return paths.map((path) => join(folder, path));
    });
    return [...readdirSync(ROOT), ...nested].filter((path) => path.endsWith('.md'));
}
