import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { manualPages, ROOT } from '@tidepet/test-support';
import { folderInProject, typeCheck } from './project.js';
test("the manual's TypeScript and JavaScript samples type-check", async () => {
    const folder = folderInProject();
    // The benchmarks' sample belongs inside the checkout.
    const pages = manualPages().filter((page) => !page.startsWith('tools/benchmarks'));
    const files = pages.flatMap((page) => {
        const blocks = readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(ts|js)\n(.*?)^```/gms);
        return [...blocks].map(([, extension, code], index) => {
            const file = `${page.replaceAll('/', '-')}-${index + 1}.${extension}`;
            writeFileSync(join(folder, file), `${code}\nexport {};\n`);
            return file;
        });
    });
    expect(files.length).toBeGreaterThan(0);
    expect(await typeCheck(folder, ['--checkJs', ...files])).toBe('');
});
