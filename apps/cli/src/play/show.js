import { originTick, tickAtMs } from '@tidepet/core';
import { createPlayer } from '@tidepet/runtime';
import { warn } from '../io/messages.js';
const MAX_HELD_WARNINGS = 20;
/** Prints warnings at once, except while the player has the screen. */
export class HeldWarnings {
    #held;
    latest;
    add(warning) {
        this.latest = warning;
        if (this.#held === undefined)
            warn(warning);
        else if (this.#held.length < MAX_HELD_WARNINGS)
            this.#held.push(warning);
    }
    hold() {
        this.#held = [];
    }
    release() {
        this.#held?.forEach(warn);
        this.#held = undefined;
    }
}
export function askedTick({ options, reader }) {
    if (options.at === undefined)
        return undefined;
    return Math.max(originTick(reader.origin), tickAtMs(options.at));
}
export async function startPlayer(show, loop) {
    const { context, reader, warnings } = show;
    const { speed, skipIdle, follow } = show.options;
    const player = await createPlayer({ reader, speed, skipIdle, follow, loop });
    player.warnings$.subscribe((warning) => warnings.add(warning));
    const atTick = askedTick(show);
    // Only once the player knows where the run ends can it stop a seek there.
    if (atTick !== undefined)
        await player.surveyed.then(() => player.seek(atTick));
    for (const plugin of context.host.plugins)
        if (plugin.connect)
            player.addPlugin(plugin);
    return player;
}
