import { TICKS_PER_SECOND, type Channel } from '@tidepet/core';
import {
  createStage,
  inkColours,
  INKS,
  mixRgb,
  PACK_FRAME,
  PACK_TRACKS,
  sampleFrames,
  whale,
  type Dots,
  type Rgb,
  type Skin,
  type SpriteSheet,
  type StageOptions,
  type StateName,
} from '@tidepet/dots';
import { InkLayer } from './inkLayer.js';
import { encodePng } from './png.js';
import { drawSprite, type Rgba } from './rgba.js';

type TrackName = keyof typeof PACK_TRACKS;

/** The two files of a pet pack. */
export interface PetPackFiles {
  readonly 'pet.json': string;
  readonly 'spritesheet.png': Uint8Array;
}

interface Act {
  readonly sample: Channel | StateName;
  readonly phase?: StageOptions['phase'];
  /** The ink of the form that hangs over the creature. */
  readonly sign?: (typeof INKS)[number];
}

const ACTS: Readonly<Record<TrackName, Act>> = {
  idle: { sample: 'rest' },
  'running-right': { sample: 'rest' },
  'running-left': { sample: 'rest' },
  waving: { sample: 'hollow', phase: 'your-turn', sign: 'foam' },
  jumping: { sample: 'rest' },
  failed: { sample: 'hollow', phase: 'failed', sign: 'error' },
  waiting: { sample: 'human', sign: 'human' },
  running: { sample: 'tool', sign: 'tool' },
  review: { sample: 'reasoning', sign: 'reasoning' },
};

const { width: CELL_WIDTH, height: CELL_HEIGHT, columns: COLUMNS, rows: ROWS } = PACK_FRAME;
const STAGE = { width: 400, height: 200 };
/** One beat of a resting tail, so that each track loops without a jump. */
const STROKE_TICKS = TICKS_PER_SECOND / 0.36;
/** Between two blinks. */
const FIRST_TICK = 170;
const BODY_BOX = { x: CELL_WIDTH / 2, y: 138, width: 172, height: 116 };
const SIGN_BOX = { x: 124, y: 42, width: 64, height: 64 };
const JUMP_PIXELS = 44;
/** A host may show the pet small and on any colour, so its dots are bold and have a dark backing. */
const DOT_RADIUS = 1.25;
const BACKING_RADIUS = 5.5;

type Box = typeof BODY_BOX;
type Dot = { x: number; y: number; ink: number; alpha: number };

function listOf({ count, x, y, ink, alpha }: Dots): Dot[] {
  return Array.from({ length: count }, (_, dot) => {
    return { x: x[dot] ?? 0, y: y[dot] ?? 0, ink: ink[dot] ?? 0, alpha: alpha[dot] ?? 0 };
  });
}

/** Moves and scales dots in the way that makes all of `model` fit a box. */
function fitterOf(model: readonly Dot[], box: Box): (dot: Dot) => Dot {
  const xs = model.map(({ x }) => x).sort((left, right) => left - right);
  const ys = model.map(({ y }) => y).sort((upper, lower) => upper - lower);
  const [left = 0, right = 0, top = 0, bottom = 0] = [xs[0], xs.at(-1), ys[0], ys.at(-1)];
  const scale = Math.min(box.width / (right - left), box.height / (bottom - top));
  return (dot) => ({
    ...dot,
    x: box.x + (dot.x - (left + right) / 2) * scale,
    y: box.y + (dot.y - (top + bottom) / 2) * scale,
  });
}

/** The dots of each frame of a track, in the pixels of a cell. */
function danceOf(skin: Skin, name: TrackName): Dot[][] {
  const stage = createStage(skin);
  const { sample, phase, sign } = ACTS[name];
  const { frames } = PACK_TRACKS[name];
  const ticks = frames.map((_, index) => FIRST_TICK + (index * STROKE_TICKS) / frames.length);
  const mood = name === 'failed' ? 'sad' : 'content';
  const look = { size: 1, pace: 1, level: 0, mood } as const;
  const isBody = ({ ink }: Dot): boolean => INKS[ink] === 'line' || INKS[ink] === 'fill';
  const bodies = ticks.map((tick) => {
    const dots = stage.arrange(sampleFrames('rest', Math.round(tick)), { ...STAGE, look });
    return listOf(dots).filter(isBody);
  });
  const signs = ticks.map((tick) => {
    const dots = stage.arrange(sampleFrames(sample, Math.round(tick)), { ...STAGE, phase });
    const isSign = (dot: Dot): boolean =>
      INKS[dot.ink] === sign && dot.alpha > 0.82 && dot.x > STAGE.width * 0.68;
    return listOf(dots).filter(isSign);
  });
  const [fitBody, fitSign] = [fitterOf(bodies.flat(), BODY_BOX), fitterOf(signs.flat(), SIGN_BOX)];
  return bodies.map((body, index) => {
    const lift =
      name === 'jumping' ? JUMP_PIXELS * Math.sin((index * Math.PI) / (frames.length - 1)) : 0;
    return [...body.map(fitBody), ...(signs[index] ?? []).map(fitSign)].map((dot) => ({
      ...dot,
      x: name === 'running-left' ? CELL_WIDTH - dot.x : dot.x,
      y: dot.y - lift,
    }));
  });
}

function cornerOfCell(cell: number): { left: number; top: number } {
  return { left: (cell % COLUMNS) * CELL_WIDTH, top: Math.floor(cell / COLUMNS) * CELL_HEIGHT };
}

function drawDots(into: Rgba, skin: Skin): void {
  const backing = new InkLayer(into.width, into.height);
  const drawing = new InkLayer(into.width, into.height);
  for (const [name, { frames }] of Object.entries(PACK_TRACKS)) {
    for (const [index, dots] of danceOf(skin, name as TrackName).entries()) {
      const { left, top } = cornerOfCell(frames[index] ?? 0);
      for (const { x, y, ink, alpha } of dots) {
        backing.addDisc(left + x, top + y, BACKING_RADIUS, 0, 1);
        drawing.addDisc(left + x, top + y, DOT_RADIUS, ink, alpha);
      }
    }
  }
  const inks = inkColours(skin, 'dark');
  backing.paint(into.data, [mixRgb(inks[INKS.indexOf('fill')] as Rgb, [0, 0, 0], 0.68)]);
  drawing.paint(into.data, inks);
}

/** Each of its tracks is spread over the cells that the usual track has. */
function drawSprites(into: Rgba, sheet: SpriteSheet): void {
  const scale = Math.min(CELL_WIDTH / sheet.frame.width, CELL_HEIGHT / sheet.frame.height);
  const width = Math.ceil(sheet.frame.width * scale);
  const height = Math.ceil(sheet.frame.height * scale);
  for (const [name, { frames }] of Object.entries(PACK_TRACKS)) {
    const own = (sheet.tracks[name] ?? sheet.tracks.idle)?.frames ?? [];
    for (const [index, place] of frames.entries()) {
      const corner = cornerOfCell(place);
      const cell = own[Math.floor((index * own.length) / frames.length)] ?? 0;
      const left = corner.left + Math.floor((CELL_WIDTH - width) / 2);
      drawSprite(into, sheet, {
        cell,
        left,
        top: corner.top + CELL_HEIGHT - height,
        width,
        height,
      });
    }
  }
}

/** A skin as a version 1 pet pack, which Codex and other hosts can show. */
export function renderPetPack(skin: Skin = whale): PetPackFiles {
  const [width, height] = [CELL_WIDTH * COLUMNS, CELL_HEIGHT * ROWS];
  const sheet = { width, height, data: new Uint8ClampedArray(width * height * 4) };
  if (skin.sprite?.pixels) drawSprites(sheet, skin.sprite);
  else drawDots(sheet, skin);
  const manifest = {
    id: skin.name,
    displayName: skin.name.charAt(0).toUpperCase() + skin.name.slice(1),
    description: `The ${skin.name}, drawn by Tidepet.`,
    spritesheetPath: 'spritesheet.png',
  };
  return {
    'pet.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'spritesheet.png': encodePng(sheet, true),
  };
}
