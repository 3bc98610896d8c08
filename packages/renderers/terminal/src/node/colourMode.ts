import type { Theme } from '@tidepet/dots';
import type { ColourMode } from '../colour.js';

export type Environment = Readonly<Record<string, string | undefined>>;

/** As in Node itself, FORCE_COLOR outranks NO_COLOR, a dumb terminal and a pipe. */
export function colourModeOf(
  stream: { readonly isTTY?: boolean },
  env: Environment = process.env,
): ColourMode {
  const { FORCE_COLOR: forced, NO_COLOR, TERM = '', COLORTERM = '' } = env;
  if (forced === '0' || forced === 'false') return 'none';
  if (forced === undefined && (NO_COLOR || TERM === 'dumb' || !stream.isTTY)) return 'none';
  const hasEveryColour = /^(truecolor|24bit)$/i.test(COLORTERM) || TERM.endsWith('-direct');
  return forced === '3' || (hasEveryColour && forced !== '2') ? 'truecolor' : '256';
}

/** Some terminals name their background in COLORFGBG, where 7 and 15 are white. */
export function themeOf(env: Environment): Theme {
  return /;(7|15)$/.test(env.COLORFGBG ?? '') ? 'light' : 'dark';
}

/** True in kitty, Ghostty and WezTerm. A multiplexer inherits their variables, but drops pictures. */
export function hasKittyGraphics(
  stream: { readonly isTTY?: boolean },
  env: Environment = process.env,
): boolean {
  const { TIDEPET_GRAPHICS: asked, TERM = '', TERM_PROGRAM = '' } = env;
  if (asked) return asked === 'kitty';
  const isMultiplexed = Boolean(env.TMUX || env.STY || env.ZELLIJ) || /^(tmux|screen)/.test(TERM);
  if (isMultiplexed || colourModeOf(stream, env) === 'none') return false;
  return /kitty|ghostty|wezterm/i.test(`${TERM} ${TERM_PROGRAM}`);
}
