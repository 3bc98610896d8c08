import type { Channel, Point } from '@tidepet/core';
import type { Phase } from './phase.js';
import type { SpriteSheet } from './sprite/sheet.js';

export type Theme = 'dark' | 'light';

/** A run of a body's dots: `from` is in it, and `to` is not. */
export type DotRange = readonly [from: number, to: number];

export const FORM_MOTIONS = ['spin', 'sway', 'pulse', 'ripple'] as const;
export type FormMotion = (typeof FORM_MOTIONS)[number];

/** The figure that some of a creature's dots draw beside it during one kind of work. */
export interface Form {
  readonly name: string;
  /** Each is a run of joined points within -1..1, with y pointing down. */
  readonly lines: readonly (readonly Point[])[];
  /** The default is `sway`. */
  readonly motion?: FormMotion;
}

/** `line` and `fill` colour the creature, and a channel colours its form. */
export type Ink = Channel | 'line' | 'fill' | 'foam' | 'hollow' | 'food';

/** Colours as `#rrggbb`. */
export type Palette = Readonly<Record<Ink, string>>;

/** `none` leaves the picture transparent. */
export const SCENERIES = ['sea', 'plain', 'none'] as const;
export type Scenery = (typeof SCENERIES)[number];

/** A creature. It is plain data, so it can be sent to a browser as JSON. */
export interface Skin {
  readonly name: string;
  /** One point for each dot, at rest, with y pointing down. Any units do: it is scaled to fit. */
  readonly body: readonly Point[];
  /**
   * The body's first so many dots are its line drawing, which always stays. The rest are fill:
   * every second one leaves to make a form. Without this, every third dot stays.
   */
  readonly lineCount?: number;
  /** Where the head is. A wave travels from there to the tail. The default is `right`. */
  readonly heading?: 'right' | 'up';
  /** Dots that close, in sleep, about the first of them. */
  readonly eye?: DotRange;
  /** Dots that paddle about the first of them. */
  readonly fin?: DotRange;
  /** The dots of one member of the pod. The default is a thinned copy of the line drawing. */
  readonly young?: readonly Point[];
  /** A channel that is left out keeps its default form. */
  readonly forms?: Readonly<Partial<Record<Channel, Form>>>;
  /** An ink that is left out keeps its default colour. */
  readonly palette?: Readonly<Partial<Record<Theme, Partial<Palette>>>>;
  /** Only a creature of the sea swims, spouts and tears. The default is `sea`, or `plain` with a sprite. */
  readonly scenery?: Scenery;
  /** The notes, in Hz, that play as each phase begins, in place of the whale's song. */
  readonly sounds?: Readonly<Partial<Record<Phase, readonly number[]>>>;
  /** A pet pack's pictures. They take the place of the body wherever they can be drawn. */
  readonly sprite?: SpriteSheet;
}

export function sceneryOf({ scenery, sprite }: Skin): Scenery {
  return scenery ?? (sprite === undefined ? 'sea' : 'plain');
}
