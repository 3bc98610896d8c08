import { createStage, inkColours, mixRgb } from '@tidepet/dots';
import { penFor, PenLine } from './colour.js';
import { Pins, SHADES } from './pins.js';
import { plot } from './plot.js';
const BLANK_BRAILLE = 0x2800;
const stages = new WeakMap();
function stageOf(skin) {
    const stage = stages.get(skin) ?? createStage(skin);
    stages.set(skin, stage);
    return stage;
}
function pensFor({ skin, theme, colour }) {
    const paper = theme === 'dark' ? 0 : 255;
    return inkColours(skin, theme).flatMap((ink) => SHADES.map((shade) => penFor(mixRgb([paper, paper, paper], ink, shade), colour)));
}
/** The pet, as lines of braille. */
export function drawSea(scene, options) {
    const { columns, rows, reducedMotion } = options;
    if (rows < 1)
        return [];
    const { expressionVersion } = scene.pet;
    const view = { width: columns * 2, height: rows * 4, expressionVersion, reducedMotion };
    const cells = new Pins(columns, rows);
    plot(cells, stageOf(options.skin).arrange(scene.recentFrames, view));
    const pens = pensFor(options);
    return Array.from({ length: rows }, (_, row) => {
        const line = new PenLine();
        for (let cell = row * columns; cell < (row + 1) * columns; cell++) {
            const pins = cells.bits[cell] ?? 0;
            if (pins === 0)
                line.add(' ');
            else
                line.add(String.fromCharCode(BLANK_BRAILLE + pins), pens[cells.pens[cell] ?? 0]);
        }
        return line.finish();
    });
}
