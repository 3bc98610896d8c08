import { PLUGIN_API_VERSION } from '@tidepet/runtime';
import { drawScreen } from './screen.js';
const FRAME_INTERVAL_MS = 1000;
/** Plain braille for a pipe or a log: a frame for each second of the pet's time. */
const braille = {
    name: 'braille',
    create({ skin, write, reducedMotion }) {
        let lastInterval;
        return {
            draw(scene) {
                const interval = Math.floor(scene.frame.timeMs / FRAME_INTERVAL_MS);
                if (interval === lastInterval)
                    return;
                lastInterval = interval;
                const lines = drawScreen(scene, { columns: 80, rows: 22, skin, reducedMotion });
                write(`${lines.join('\n')}\n`);
            },
        };
    },
};
export const plugin = {
    name: 'render-terminal',
    apiVersion: PLUGIN_API_VERSION,
    renderers: [braille],
};
