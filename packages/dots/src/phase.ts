/** Where an agent is in its work. */
export const PHASES = [
  'thinking',
  'tool',
  'needs-you',
  'your-turn',
  'failed',
  'ended',
  'unknown',
] as const;

export type Phase = (typeof PHASES)[number];

/** From `atMs` on the log's clock, this phase shows whenever no work does. */
export interface PhaseChange {
  readonly phase: Phase;
  readonly atMs: number;
}
