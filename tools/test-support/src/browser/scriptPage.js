import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll } from '@jest/globals';
import { build } from 'esbuild';
import { useChromium } from './chromium.js';
const HTML = '<!doctype html><link rel="icon" href="data:,"><body><script src="/script"></script>';
/** Gives a function that opens a page which has run `script`, with its imports from `directory`. */
export function useScriptPage(script, directory) {
    const chromium = useChromium();
    let bundle = '';
    const server = createServer((request, response) => {
        const isScript = request.url === '/script';
        response.setHeader('content-type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`);
        response.end(isScript ? bundle : HTML);
    });
    beforeAll(async () => {
        const stdin = { contents: script, resolveDir: directory };
        bundle = (await build({ stdin, bundle: true, write: false })).outputFiles[0]?.text ?? '';
        await once(server.listen(0, '127.0.0.1'), 'listening');
    });
    afterAll(() => void server.close());
    return async () => {
        const { page } = await chromium.newTab();
        await page.goto(`http://127.0.0.1:${server.address().port}/`);
        return page;
    };
}
