import { describeError, PetError } from '@tidepet/core';
import { defer, lastValueFrom, throwError, timeout } from 'rxjs';
import type { Plugin } from './plugin.js';

const CLOSE_LIMIT_MS = 5000;

/** Several hosts may share a plugin, as two pets do, or a command and the daemon that it starts. */
const holderCounts = new WeakMap<Plugin, number>();

function countHolders(plugin: Plugin, change: 1 | -1): number {
  const count = (holderCounts.get(plugin) ?? 0) + change;
  holderCounts.set(plugin, count);
  return count;
}

function notClosed(plugin: Plugin, cause: unknown): PetError {
  return new PetError({
    code: 'plugin-close',
    message: `The plugin ${plugin.name} did not close.`,
    check: describeError(cause),
    remedy: 'The logs were ended before this. Check whatever the plugin itself writes or sends.',
    cause,
  });
}

function closeInTime(plugin: Plugin): Promise<unknown> {
  const tooSlow = (): Error => new Error(`It took more than ${CLOSE_LIMIT_MS / 1000} seconds.`);
  const closed$ = defer(async () => plugin.close?.());
  return lastValueFrom(
    closed$.pipe(timeout({ first: CLOSE_LIMIT_MS, with: () => throwError(tooSlow) })),
  );
}

/**
 * Gives the function that a host calls at its end. That closes each plugin which no other host
 * holds. They close side by side, so that one which hangs takes no time from the others.
 */
export function holdPlugins(
  plugins: readonly Plugin[],
  onWarning: (warning: PetError) => void,
): () => Promise<void> {
  const held = plugins.filter((plugin) => plugin.close !== undefined).reverse();
  for (const plugin of held) countHolders(plugin, 1);
  async function release(plugin: Plugin): Promise<void> {
    if (countHolders(plugin, -1) > 0) return;
    await closeInTime(plugin).catch((error) => onWarning(notClosed(plugin, error)));
  }
  let releasing: Promise<unknown> | undefined;
  return async () => {
    await (releasing ??= Promise.all(held.map(release)));
  };
}
