import { PetError } from '@tidepet/core';

const CAUSES = {
  usageOff: ['The settings ask that no usage is stored.', 'Remove `usage: false` from them.'],
  noUsage: [
    'The agent has worked, and has shown no tokens so far.',
    'Let it keep its session file, or rely on --max-time.',
  ],
  unpriced: [
    'A model has no known price, so its tokens are not counted until the agent reports a cost.',
    'Add the model to `prices` in the config file, or use --max-tokens.',
  ],
  unrecognised: [
    "Nothing in the command's output has been recognised so far.",
    'Make the agent print JSON lines, or rely on --max-time and --max-silence.',
  ],
  unrecorded: [
    'The run is not being recorded.',
    'Cure the cause that is named above. --max-time and --max-silence still hold.',
  ],
} as const;

export type Obstacle = keyof typeof CAUSES;

export function notEnforced(flags: readonly string[], obstacle: Obstacle, log?: string): PetError {
  const [check, remedy] = CAUSES[obstacle];
  return new PetError({
    code: 'limit-not-enforced',
    message: `${new Intl.ListFormat('en-GB').format(flags)} cannot be enforced.`,
    place: log === undefined ? undefined : { log },
    check,
    remedy,
  });
}
