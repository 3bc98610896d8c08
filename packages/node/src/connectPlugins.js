import { describeError, PetError } from '@tidepet/core';
import { openLog } from '@tidepet/log';
import { createPlayer } from '@tidepet/player';
import { firstValueFrom } from 'rxjs';
function notConnected(cause) {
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
export function connectPlugins(recorder, options) {
    const { store, name, codec, resumeCodecs = [], plugins = [], onNotice } = options;
    const connecting = plugins.filter((plugin) => plugin.connect !== undefined);
    if (connecting.length === 0)
        return async () => undefined;
    let reader;
    let player;
    async function start() {
        // Until it has a new event, a resumed log looks ended, and would be played from its start.
        await firstValueFrom(recorder.events$, { defaultValue: undefined });
        reader = await openLog({ store, name, codecs: [codec, ...resumeCodecs], onNotice });
        const projections = connecting.flatMap((plugin) => plugin.projections ?? []);
        player = await createPlayer({ reader, projections, follow: true });
        player.warnings$.subscribe(onNotice);
        for (const plugin of connecting)
            player.addPlugin(plugin);
    }
    const started = start().catch((error) => onNotice?.(notConnected(error)));
    return async () => {
        await started;
        await player?.close();
        await reader?.close();
    };
}
