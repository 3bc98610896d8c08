import { expect, test } from '@jest/globals';
import { describeNeeding } from '@tidepet/test-support';
import { useScriptPage } from '@tidepet/test-support/browser';
import { sampleScene } from '@tidepet/testing';
import { createGifRenderer, renderSvg } from './index.js';
function gifOf(scenes) {
    const gif = createGifRenderer({ width: 320, framesPerSecond: 15 });
    scenes.forEach(gif.draw);
    return [...gif.finish()];
}
/** Runs in the page. */
async function decodeGif(bytes) {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: 'image/gif' });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const canvas = Object.assign(document.createElement('canvas'), { width: 320, height: 180 });
    let durationMs = 0;
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        durationMs += image.duration / 1000;
        canvas.getContext('2d').drawImage(image, 0, 0);
        image.close();
    }
    return { frameCount, repetitionCount, durationMs, lastPicture: canvas.toDataURL() };
}
describeNeeding(['chromium'], 'Chromium', () => {
    const openPage = useScriptPage('', '.');
    test('plays a GIF on a loop, true to time, with no trace of earlier frames', async () => {
        const page = await openPage();
        const scenes = ['pod', 'error', 'code'].map((name, index) => sampleScene(name, 210 + index));
        const { lastPicture } = await page.evaluate(decodeGif, gifOf(scenes.slice(-1)));
        expect(await page.evaluate(decodeGif, gifOf(scenes))).toEqual({
            frameCount: 3,
            repetitionCount: Infinity,
            durationMs: 200,
            lastPicture,
        });
    });
    test('reads the caption of an SVG as text', async () => {
        const caption = '</text><b a="&amp;">\'';
        const svg = renderSvg({ ...sampleScene('code'), caption: `${caption}\0\ud800` });
        const page = await openPage();
        const read = await page.evaluate((text) => {
            const picture = new DOMParser().parseFromString(text, 'image/svg+xml');
            return [...picture.querySelectorAll('text, parsererror')].map((node) => node.textContent);
        }, svg);
        expect(read).toEqual([caption]);
    });
});
