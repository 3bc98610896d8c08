import { CHANNELS, type Channel } from '@tidepet/core';
import type { Ink, Palette, Skin, Theme } from './skin.js';
import { hexOf, hueColour, type Tint } from './tint.js';

export type Rgb = readonly [red: number, green: number, blue: number];

/** A dot's `ink` is an index into this list. The channels come first, at their own indexes. */
export const INKS: readonly Ink[] = [...CHANNELS, 'line', 'fill', 'foam', 'hollow', 'food'];

export const LINE_INK = INKS.indexOf('line');
export const FILL_INK = INKS.indexOf('fill');
export const FOAM_INK = INKS.indexOf('foam');
export const HOLLOW_INK = INKS.indexOf('hollow');
export const FOOD_INK = INKS.indexOf('food');
export const POD_INK = INKS.indexOf('agent');
export const ERROR_INK = INKS.indexOf('error');
export const HUMAN_INK = INKS.indexOf('human');

export const CHANNEL_COLOURS: Readonly<Record<Theme, Readonly<Record<Channel, string>>>> = {
  dark: {
    reasoning: '#5fe3c0',
    tool: '#ffab5e',
    memory: '#d9c79c',
    code: '#a3a8ff',
    filesystem: '#9fe07a',
    network: '#4fc3ff',
    browser: '#f79ad3',
    communication: '#b5f1f4',
    agent: '#cf9bff',
    orchestration: '#86a6dc',
    error: '#ff6f6b',
    human: '#ffe066',
    other: '#9aabb8',
  },
  light: {
    reasoning: '#067a62',
    tool: '#b85206',
    memory: '#7d642a',
    code: '#4a48d0',
    filesystem: '#3b7a14',
    network: '#0669b8',
    browser: '#b52d82',
    communication: '#0b7786',
    agent: '#8236c9',
    orchestration: '#44608f',
    error: '#cf2530',
    human: '#946800',
    other: '#586a78',
  },
};

const CREATURE_COLOURS = {
  dark: { line: '#b4e9ff', fill: '#47a9ee', foam: '#d5f4ff', hollow: '#8fa6b8', food: '#ffcf87' },
  light: { line: '#0b3f6b', fill: '#1f7fc9', foam: '#3d8cb3', hollow: '#5b7385', food: '#c96a10' },
};

/** The sea, from its lit surface to its floor, and the colours of text on it. */
export const WATER = {
  dark: { surface: '#0f3c58', middle: '#082038', deep: '#040c1a', text: '#dcedf7' },
  light: { surface: '#fbfeff', middle: '#e1f2f9', deep: '#bfdeee', text: '#12344d' },
} as const;

/** The one colour behind a creature whose scenery is `plain`. */
export const PLAIN_BACKGROUND = { dark: '#232a35', light: '#f3f0e9' } as const;

function bodyColour(ink: 'line' | 'fill', skin: Skin, theme: Theme, tint?: Tint): string {
  const { ownHue, hue, hueShare = 0 } = tint ?? {};
  const chosen = skin.palette?.[theme];
  const isPlain = ownHue === undefined || (chosen?.line ?? chosen?.fill) !== undefined;
  const own = isPlain
    ? (chosen?.[ink] ?? CREATURE_COLOURS[theme][ink])
    : hueColour(ownHue, theme, ink);
  if (hue === undefined) return own;
  return hexOf(mixRgb(rgbOf(own), rgbOf(hueColour(hue, theme, ink)), hueShare));
}

/** A `tint`, as staged dots carry, colours the body. It never changes a channel's colour. */
export function paletteOf(skin: Skin, theme: Theme, tint?: Tint): Palette {
  return {
    ...CHANNEL_COLOURS[theme],
    ...CREATURE_COLOURS[theme],
    ...skin.palette?.[theme],
    line: bodyColour('line', skin, theme, tint),
    fill: bodyColour('fill', skin, theme, tint),
  };
}

export function rgbOf(colour: string): Rgb {
  const bits = Number.parseInt(colour.slice(1), 16);
  return [bits >> 16, (bits >> 8) & 255, bits & 255];
}

export function mixRgb(from: Rgb, to: Rgb, share: number): Rgb {
  const mixed = (part: 0 | 1 | 2): number =>
    Math.round(from[part] + (to[part] - from[part]) * share);
  return [mixed(0), mixed(1), mixed(2)];
}

/** The colour of each of `INKS`. */
export function inkColours(skin: Skin, theme: Theme, tint?: Tint): Rgb[] {
  const palette = paletteOf(skin, theme, tint);
  return INKS.map((ink) => rgbOf(palette[ink]));
}
