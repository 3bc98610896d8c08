import { paletteOf, whale } from '@tidepet/dots';
import { drawSea } from './braille.js';
import { faint } from './colour.js';
import { drawKeys, drawStatus } from './statusRows.js';
import { fitText } from './text.js';
import { drawTimeline } from './timelineRow.js';
const MAX_SIDE_CELLS = 1000;
function wholeCells(size) {
    return Math.min(MAX_SIDE_CELLS, Math.max(0, Math.floor(size) || 0));
}
/**
 * One line for each row, none wider than `columns`. A short screen gives up its title, then the
 * keys, the pet and the timeline, and keeps the caption.
 */
export function drawScreen(scene, options) {
    const { skin = whale, colour = 'none', theme = 'dark', reducedMotion = false, title } = options;
    const [columns, rows] = [wholeCells(options.columns), wholeCells(options.rows)];
    if (columns === 0 || rows === 0)
        return Array.from({ length: rows }, () => '');
    const above = title && rows >= 12 ? [faint(fitText(title, columns), colour)] : [];
    const below = [drawStatus(scene, columns, colour)];
    if (rows >= 2)
        below.push(drawTimeline(scene, columns, paletteOf(skin, theme), colour));
    if (options.showKeys && rows >= 8)
        below.push(drawKeys(columns, colour));
    const seaRows = rows - above.length - below.length;
    const sea = drawSea(scene, { columns, rows: seaRows, skin, colour, theme, reducedMotion });
    return [...above, ...sea, ...below];
}
