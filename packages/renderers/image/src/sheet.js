import { INKS, legendOf, sampleFrames, STATE_MEANINGS, } from '@tidepet/dots';
import { letter } from './font.js';
import { TEXT_INK } from './inkLayer.js';
import { checkRange, lookOf } from './options.js';
import { Picture } from './picture.js';
import { encodePng } from './png.js';
const COLUMNS = 4;
function tilesOf(skin) {
    const forms = legendOf(skin).map(({ channel, form, meaning }) => ({
        sample: channel,
        title: `${channel} · ${form}`,
        meaning,
        ink: INKS.indexOf(channel),
    }));
    const states = Object.keys(STATE_MEANINGS).map((name) => ({
        sample: name,
        title: name,
        meaning: STATE_MEANINGS[name],
        ink: TEXT_INK,
    }));
    return [...forms, ...states];
}
function drawTile(picture, { sample, title, meaning, ink }) {
    const { width, height } = picture.look;
    const pitch = Math.max(1, Math.floor(width / 190));
    const left = 7 * pitch;
    const room = width / pitch - 14;
    picture.draw({ recentFrames: sampleFrames(sample) });
    picture.layer.addText(letter(title, room), { left, top: 6 * pitch, pitch, ink, alpha: 1 });
    const top = height - 14 * pitch;
    picture.layer.addText(letter(meaning, room), { left, top, pitch, ink: TEXT_INK, alpha: 0.8 });
    return picture.toRgb();
}
/** A PNG of every form and state, each with its name and meaning. */
export function renderFormSheet(options = {}) {
    const tileWidth = Math.floor(checkRange('width', options.width ?? 1760, 400, 4096) / COLUMNS);
    const tileHeight = Math.round(tileWidth * 0.72);
    const look = lookOf({ ...options, width: tileWidth, height: tileHeight }, tileWidth);
    const picture = new Picture({ ...look, scenery: false });
    const tiles = tilesOf(look.skin);
    const [width, height] = [tileWidth * COLUMNS, tileHeight * Math.ceil(tiles.length / COLUMNS)];
    const sheet = new Uint8ClampedArray(width * height * 3);
    for (const [index, tile] of tiles.entries()) {
        const rgb = drawTile(picture, tile);
        const corner = Math.floor(index / COLUMNS) * tileHeight * width + (index % COLUMNS) * tileWidth;
        for (let y = 0; y < tileHeight; y++) {
            sheet.set(rgb.subarray(y * tileWidth * 3, (y + 1) * tileWidth * 3), (corner + y * width) * 3);
        }
    }
    return encodePng(sheet, width, height);
}
