import type { Channel } from '@tidepet/core';

/** `waiting` is the human channel, for a tool that blocks until a person answers. */
export type ToolKind = Channel | 'waiting';

type WordsByKind = Readonly<Partial<Record<ToolKind, string>>>;

/** One agent's built-in tools. Names are separated by white space. */
export interface ToolTable {
  readonly kinds: WordsByKind;
  /** Those that wait for other work. They repeat by design, so their repeats are no loop. */
  readonly polling?: string;
}

export function kindsByWord(table: WordsByKind): [word: string, kind: ToolKind][] {
  return Object.entries(table).flatMap(([kind, words]) => {
    return words.split(/\s+/).map((word): [string, ToolKind] => [word, kind as ToolKind]);
  });
}

export function toolNames({ kinds }: ToolTable): readonly string[] {
  return kindsByWord(kinds).map(([name]) => name);
}
