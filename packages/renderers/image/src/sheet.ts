import {
  INKS,
  legendOf,
  sampleFrames,
  STATE_MEANINGS,
  type DrawnScene,
  type Skin,
  type StateName,
} from '@tidepet/dots';
import { letter } from './font.js';
import { TEXT_INK } from './inkLayer.js';
import { checkRange, lookOf, type ImageOptions } from './options.js';
import { Picture } from './picture.js';
import { encodePng } from './png.js';

const COLUMNS = 4;

/** `width` is that of the whole sheet, from 400 to 4,096. Its height follows. */
export type SheetOptions = Pick<ImageOptions, 'width' | 'theme' | 'skin'>;

interface Tile {
  readonly scene: DrawnScene;
  readonly title: string;
  readonly meaning: string;
  readonly ink: number;
}

function dressedTiles(): Tile[] {
  const tile = (title: string, meaning: string, scene: DrawnScene): Tile => ({
    title,
    meaning,
    scene,
    ink: TEXT_INK,
  });
  const [silence, rest] = [sampleFrames('hollow'), sampleFrames('rest')];
  return [
    tile('your-turn', 'The turn is over', { recentFrames: silence, phase: 'your-turn' }),
    tile('failed', 'The turn failed', { recentFrames: silence, phase: 'failed' }),
    tile('', "A plugin's look: small and hungry", {
      recentFrames: rest,
      look: { size: 0.6, hue: 150, pace: 1, mood: 'hungry', level: 1 },
    }),
    tile('', "A plugin's look: grown and happy", {
      recentFrames: rest,
      look: { size: 1.5, hue: 290, pace: 1, mood: 'happy', level: 12 },
    }),
  ];
}

function tilesOf(skin: Skin): Tile[] {
  const forms = legendOf(skin).map(({ channel, form, meaning }) => ({
    scene: { recentFrames: sampleFrames(channel) },
    title: `${channel} · ${form}`,
    meaning,
    ink: INKS.indexOf(channel),
  }));
  const states = (Object.keys(STATE_MEANINGS) as StateName[]).map((name) => ({
    scene: { recentFrames: sampleFrames(name) },
    title: name,
    meaning: STATE_MEANINGS[name],
    ink: TEXT_INK,
  }));
  return [...forms, ...states, ...dressedTiles()];
}

function drawTile(picture: Picture, { scene, title, meaning, ink }: Tile): Uint8ClampedArray {
  const { width, height } = picture.look;
  const pitch = Math.max(1, Math.floor(width / 190));
  const left = 7 * pitch;
  const room = width / pitch - 14;
  picture.draw(scene);
  picture.layer.addText(letter(title, room), { left, top: 6 * pitch, pitch, ink, alpha: 1 });
  const top = height - 14 * pitch;
  picture.layer.addText(letter(meaning, room), { left, top, pitch, ink: TEXT_INK, alpha: 0.8 });
  return picture.toRgba();
}

/** A PNG of every form and state, each with its name and meaning. */
export function renderFormSheet(options: SheetOptions = {}): Uint8Array {
  const tileWidth = Math.floor(checkRange('width', options.width ?? 1760, 400, 4096) / COLUMNS);
  const tileHeight = Math.round(tileWidth * 0.72);
  const look = lookOf({ ...options, width: tileWidth, height: tileHeight }, tileWidth);
  const picture = new Picture({ ...look, scenery: false });
  const tiles = tilesOf(look.skin);
  const [width, height] = [tileWidth * COLUMNS, tileHeight * Math.ceil(tiles.length / COLUMNS)];
  const sheet = new Uint8ClampedArray(width * height * 4);
  for (const [index, tile] of tiles.entries()) {
    const rgba = drawTile(picture, tile);
    const corner = Math.floor(index / COLUMNS) * tileHeight * width + (index % COLUMNS) * tileWidth;
    for (let y = 0; y < tileHeight; y++) {
      sheet.set(
        rgba.subarray(y * tileWidth * 4, (y + 1) * tileWidth * 4),
        (corner + y * width) * 4,
      );
    }
  }
  return encodePng({ width, height, data: sheet }, look.transparent);
}
