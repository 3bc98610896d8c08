import { describeError, PetError } from '@tidepet/core';
import { openLog, type LogReader } from '@tidepet/log';
import { createPlayer, type Player } from '@tidepet/player';
import type { Recorder, RecorderOptions } from '@tidepet/recorder';
import { firstValueFrom } from 'rxjs';

function notConnected(cause: unknown): PetError {
  return new PetError({
    code: 'output-detached',
    message: 'The log cannot be played, so plugins are not connected to it.',
    check: describeError(cause),
    remedy: 'Recording goes on. Run `tidepet verify` on the log.',
    cause,
  });
}

/**
 * Plays a log as it is recorded, if any plugin has a `connect`. Recording never waits for it. Call
 * the function that it returns once the recorder has closed.
 */
export function connectPlugins(recorder: Recorder, options: RecorderOptions): () => Promise<void> {
  const { store, name, codec, resumeCodecs = [], plugins = [], onWarning } = options;
  const connecting = plugins.filter((plugin) => plugin.connect !== undefined);
  if (connecting.length === 0) return async () => undefined;
  let reader: LogReader | undefined;
  let player: Player | undefined;

  async function start(): Promise<void> {
    // Until it has a new event, a resumed log looks ended, and would be played from its start.
    await firstValueFrom(recorder.events$, { defaultValue: undefined });
    reader = await openLog({ store, name, codecs: [codec, ...resumeCodecs], onWarning });
    const projections = connecting.flatMap((plugin) => plugin.projections ?? []);
    player = await createPlayer({ reader, projections, follow: true });
    player.warnings$.subscribe(onWarning);
    for (const plugin of connecting) player.addPlugin(plugin);
  }

  const started = start().catch((error) => onWarning?.(notConnected(error)));
  return async () => {
    await started;
    await player?.close();
    await reader?.close();
  };
}
