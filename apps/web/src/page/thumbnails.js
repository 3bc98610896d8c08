import { sampleFrames } from '@tidepet/dots';
import { createCanvasRenderer } from '@tidepet/render-canvas';
import { element } from '../dom.js';
const SIZE_PIXELS = { width: '272', height: '148' };
export function thumbnailCanvas() {
    return element('canvas', { ...SIZE_PIXELS, class: 'thumbnail', 'aria-hidden': 'true' });
}
/** Still pictures of the forms and states. Each is drawn once, however many pets show it. */
export function createThumbnails(look) {
    const pictures = new Map();
    function draw(name) {
        const canvas = thumbnailCanvas();
        const renderer = createCanvasRenderer({ canvas, ...look });
        renderer.draw({ recentFrames: sampleFrames(name) });
        renderer.close();
        pictures.set(name, canvas);
        return canvas;
    }
    return (target, name) => {
        target.getContext('2d')?.drawImage(pictures.get(name) ?? draw(name), 0, 0);
    };
}
