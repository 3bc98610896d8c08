import type { Theme } from './skin.js';

/** What colours a body apart from its skin. Hues are in degrees. */
export interface Tint {
  /** The pet's own. It gives way to a skin that has chosen its colours. */
  readonly ownHue: number | undefined;
  /** A look's, and how much of it shows, from 0 to 1. */
  readonly hue: number | undefined;
  readonly hueShare: number;
}

/** Saturation and lightness. The body stays softer than the forms, whose colours have meanings. */
const TONES = {
  dark: { line: [0.85, 0.86], fill: [0.62, 0.62] },
  light: { line: [0.7, 0.2], fill: [0.62, 0.38] },
} as const;

/** A body's colour in a hue, as `#rrggbb`. */
export function hueColour(hue: number, theme: Theme, ink: 'line' | 'fill' = 'fill'): string {
  const [saturation, lightness] = TONES[theme][ink];
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const parts = [0, 8, 4].map((offset) => {
    const hour = (offset + hue / 30) % 12;
    return 255 * (lightness - reach * Math.max(-1, Math.min(hour - 3, 9 - hour, 1)));
  });
  return hexOf(parts);
}

export function hexOf(parts: readonly number[]): string {
  return `#${parts.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;
}
