import { win32 } from 'node:path';
import { isRecord, textEncodingOf } from '@tidepet/core';
import { PACK_FRAME, PACK_TRACKS, type SpriteSheet, type Track } from '@tidepet/dots';
import * as v from 'valibot';
import { invalidPack } from './errors.js';

const MAX_CELLS = 256;
const VERSION_2_ROWS = 11;

const text = v.string('must be text');
const record = v.custom<Record<string, unknown>>(isRecord, 'must be an object');

function wholeNumberFrom(least: number): v.GenericSchema<number> {
  const rule = `must be a whole number from ${least}`;
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule));
}

/** Windows counts more paths as absolute, and has both kinds of slash. */
function staysInside(path: string): boolean {
  return win32.parse(path).root === '' && !path.split(/[\\/]/).includes('..');
}

const FPS_RULE = 'must be a number above 0 and at most 60';

const ANIMATION = v.object(
  {
    frames: v.array(wholeNumberFrom(0), 'must be a list of cells'),
    fps: v.nullish(v.pipe(v.number(FPS_RULE), v.gtValue(0, FPS_RULE), v.maxValue(60, FPS_RULE)), 8),
    loop: v.nullish(v.boolean('must be true or false'), true),
    fallback: v.nullish(text, 'idle'),
  },
  'must be given, in an object with frames',
);

const side = wholeNumberFrom(1);

const MANIFEST = v.pipe(
  record,
  v.object({
    id: v.nullish(text),
    spritesheetPath: v.nullish(
      v.pipe(text, v.check(staysInside, 'must be a relative path that stays inside the folder')),
      'spritesheet.webp',
    ),
    spriteVersionNumber: v.nullish(v.picklist([1, 2], 'must be 1 or 2')),
    frame: v.nullish(
      v.object(
        { width: side, height: side, columns: side, rows: side },
        'must be given, in an object with width, height, columns and rows',
      ),
    ),
    animations: v.nullish(v.pipe(record, v.record(text, ANIMATION)), {}),
  }),
);

export type Manifest = v.InferOutput<typeof MANIFEST>;

export function parseManifest(bytes: Uint8Array): Manifest {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder(textEncodingOf(bytes)).decode(bytes));
  } catch {
    throw invalidPack('pet.json is not valid JSON.');
  }
  const parsed = v.safeParse(MANIFEST, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue)?.slice(0, 80);
  throw invalidPack(`pet.json${field ? `: ${JSON.stringify(field)}` : ''} ${issue.message}.`);
}

/** The manifest's grid, which must tile a sheet of this size. */
export function frameOf(manifest: Manifest, width: number, height: number): SpriteSheet['frame'] {
  const usualRows = manifest.spriteVersionNumber === 2 ? VERSION_2_ROWS : PACK_FRAME.rows;
  const frame = manifest.frame ?? { ...PACK_FRAME, rows: usualRows };
  if (frame.columns * frame.rows > MAX_CELLS) {
    throw invalidPack(`pet.json: "frame" may have at most ${MAX_CELLS} cells.`);
  }
  const [gridWidth, gridHeight] = [frame.width * frame.columns, frame.height * frame.rows];
  if (gridWidth === width && gridHeight === height) return frame;
  throw invalidPack(
    `The sheet is ${width} by ${height} pixels, but the frame and version in pet.json need ${gridWidth} by ${gridHeight}.`,
  );
}

/** A small grid has no room for the usual tracks, and shows `idle` in their place. */
export function tracksOf({ animations }: Manifest, cellCount: number): Record<string, Track> {
  const usual = Object.entries<Track>(PACK_TRACKS).filter(([, { frames }]) =>
    frames.every((cell) => cell < cellCount),
  );
  const own = Object.entries(animations).map(([name, animation]): [string, Track] => {
    const { frames, fps, loop, fallback } = animation;
    const durationsMs = frames.map(() => 1000 / fps);
    return [name, { frames, durationsMs, ...(!loop && { next: fallback || 'idle' }) }];
  });
  return { idle: { frames: [0], durationsMs: [1000] }, ...Object.fromEntries([...usual, ...own]) };
}
