/** A run of pictures. Each frame is a cell of the sheet: its row times the columns, plus its column. */
export interface Track {
  readonly frames: readonly number[];
  /** How long each frame shows. */
  readonly durationsMs: readonly number[];
  /** The track that follows it. Without one, it loops. */
  readonly next?: string;
}

export interface SpriteSheet {
  /** A PNG or a WebP, as a `data:` URL. */
  readonly image: string;
  /** One cell's size in pixels, and how many cells the sheet has. */
  readonly frame: {
    readonly width: number;
    readonly height: number;
    readonly columns: number;
    readonly rows: number;
  };
  readonly tracks: Readonly<Record<string, Track>>;
  /** The image as RGBA, for renderers that cannot decode it. It is left out of JSON. */
  readonly pixels?: Uint8Array;
}

/** One cell of a sheet, and where it is drawn. */
export interface Sprite {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The grid of a version 1 pet pack. */
export const PACK_FRAME = { width: 192, height: 208, columns: 8, rows: 9 } as const;

function rowTrack(row: number, count: number, eachMs: number, lastMs: number): Track {
  const frames = Array.from({ length: count }, (_, column) => row * PACK_FRAME.columns + column);
  return { frames, durationsMs: frames.map((_, index) => (index < count - 1 ? eachMs : lastMs)) };
}

/** The tracks that every pet pack has, unless its manifest replaces them. */
export const PACK_TRACKS = {
  idle: { frames: [0, 1, 2, 3, 4, 5], durationsMs: [280, 110, 110, 140, 140, 320] },
  'running-right': rowTrack(1, 8, 120, 220),
  'running-left': rowTrack(2, 8, 120, 220),
  waving: rowTrack(3, 4, 140, 280),
  jumping: rowTrack(4, 5, 140, 280),
  failed: rowTrack(5, 8, 140, 240),
  waiting: rowTrack(6, 6, 150, 260),
  running: rowTrack(7, 6, 120, 220),
  review: rowTrack(8, 6, 150, 280),
} as const satisfies Record<string, Track>;

export type TrackName = keyof typeof PACK_TRACKS;

/** The pixel at the top left of a cell. */
export function cornerOf({ frame }: SpriteSheet, cell: number): [x: number, y: number] {
  return [(cell % frame.columns) * frame.width, Math.floor(cell / frame.columns) * frame.height];
}
