import { describeError } from '@tidepet/core';

const MAX_WARNINGS = 100;

/**
 * A plugin's error that nothing catches, as from a timer of its own, would end the process and its
 * recording. Each is told once, since a timer that repeats would fill the job's output.
 */
export function outliveStrayErrors(warn: (error: unknown) => void): void {
  const told = new Set<string>();
  process.on('uncaughtException', (error) => {
    const text = describeError(error);
    if (told.has(text) || told.size >= MAX_WARNINGS) return;
    told.add(text);
    warn(error);
  });
}
