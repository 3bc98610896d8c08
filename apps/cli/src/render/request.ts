import { extname } from 'node:path';
import type { Theme } from '@tidepet/dots';
import { STANDARD_STREAM } from '@tidepet/history';
import type { InputOptions } from '../input/usingInput.js';
import { UsageError } from '../io/exit.js';

export interface RenderOptions extends InputOptions {
  readonly out: string;
  readonly format?: string;
  readonly demo?: boolean;
  readonly forms?: boolean;
  /** In milliseconds, as `to` is. */
  readonly at?: number;
  readonly to?: number;
  readonly speed?: number;
  readonly fps?: number;
  readonly width?: number;
  readonly height?: number;
  readonly theme?: Theme;
  readonly caption: boolean;
  readonly still?: boolean;
  readonly volume?: number;
  readonly skin?: string;
  readonly force?: boolean;
}

const FORMATS = ['png', 'svg', 'gif', 'wav', 'pack'] as const;

export type Format = (typeof FORMATS)[number];

const STILL_FLAGS = ['at', 'width', 'height', 'theme', 'still', 'skin'] as const;
const FLAGS = [...STILL_FLAGS, 'to', 'speed', 'fps', 'volume'] as const;

type Flag = (typeof FLAGS)[number];

const FLAGS_OF: Readonly<Record<Format | 'sheet', readonly Flag[]>> = {
  png: STILL_FLAGS,
  svg: STILL_FLAGS,
  gif: [...STILL_FLAGS, 'to', 'speed', 'fps'],
  wav: ['at', 'to', 'volume', 'skin'],
  pack: ['skin'],
  sheet: ['width', 'theme', 'skin'],
};

function formatOf({ format, out }: RenderOptions): Format {
  const name = (format ?? extname(out).slice(1)).toLowerCase();
  const known = FORMATS.find((candidate) => candidate === name);
  if (known !== undefined) return known;
  throw new UsageError(
    name === '' ? 'The output names no format.' : `Tidepet cannot render ${JSON.stringify(name)}.`,
    `End --out with one of these, or give it as --format: ${FORMATS.join(', ')}.`,
  );
}

/** The format to write. A flag that would have no effect on it is refused, not ignored. */
export function checkRequest(address: string | undefined, options: RenderOptions): Format {
  const subjectCount = [address !== undefined, options.demo, options.forms].filter(Boolean).length;
  const isPack = options.format?.toLowerCase() === 'pack';
  if (isPack && (subjectCount > 0 || options.out === STANDARD_STREAM)) {
    throw new UsageError(
      'A pack is a folder, and shows no run.',
      'Give only --out DIR and --skin.',
    );
  }
  if (!isPack && subjectCount !== 1) {
    throw new UsageError('Say which one thing to render.', 'Give an input, --demo or --forms.');
  }
  const format = formatOf(options);
  if (options.forms && format !== 'png') {
    throw new UsageError('The sheet of forms is a PNG.', 'End --out with .png.');
  }
  const allowed = FLAGS_OF[options.forms ? 'sheet' : format];
  const stray = FLAGS.find((flag) => options[flag] !== undefined && !allowed.includes(flag));
  if (stray === undefined) return format;
  const made = isPack ? 'a pack' : `a .${format} file`;
  throw new UsageError(
    `--${stray} has no effect on ${options.forms ? 'the sheet' : made}.`,
    `Leave it out. These apply: ${allowed.map((flag) => `--${flag}`).join(', ')}.`,
  );
}
