/** Where an agent is in its work. */
export const PHASES = [
    'thinking',
    'tool',
    'needs-you',
    'your-turn',
    'failed',
    'ended',
    'unknown',
];
