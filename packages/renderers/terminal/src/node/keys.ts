import type { Key } from 'node:readline';

type PlainCommand =
  | 'pause'
  | 'faster'
  | 'slower'
  | 'next-error'
  | 'skip-idle'
  | 'feed'
  | 'attention'
  | 'restart'
  | 'live'
  | 'mute'
  | 'volume-up'
  | 'volume-down'
  | 'quit';

/** What a key asks for. `pause`, `skip-idle` and `mute` switch on and off. */
export type TerminalCommand =
  { readonly type: PlainCommand } | { readonly type: 'seek'; readonly seconds: number };

const SEEK_SECONDS = new Map([
  ['left', -5],
  ['right', 5],
  ['down', -60],
  ['up', 60],
  ['pagedown', -600],
  ['pageup', 600],
]);

const COMMANDS = new Map<string, PlainCommand>([
  ['space', 'pause'],
  ['p', 'pause'],
  ['+', 'faster'],
  ['=', 'faster'],
  ['-', 'slower'],
  ['_', 'slower'],
  ['e', 'next-error'],
  ['i', 'skip-idle'],
  ['f', 'feed'],
  ['a', 'attention'],
  ['r', 'restart'],
  ['home', 'restart'],
  ['l', 'live'],
  ['end', 'live'],
  ['m', 'mute'],
  [']', 'volume-up'],
  ['[', 'volume-down'],
  ['q', 'quit'],
  ['escape', 'quit'],
]);

export function commandFor(key: Key): TerminalCommand | undefined {
  const name = key.name ?? key.sequence ?? '';
  if (key.ctrl) return name === 'c' || name === 'd' ? { type: 'quit' } : undefined;
  const seconds = SEEK_SECONDS.get(name);
  if (seconds !== undefined) return { type: 'seek', seconds };
  const type = COMMANDS.get(name);
  return type === undefined ? undefined : { type };
}
