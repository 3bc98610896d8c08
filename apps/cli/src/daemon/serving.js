import { describeError } from '@tidepet/core';
import { isStoreUrl, openStore, petSetAt } from '@tidepet/node/internal';
import { UsageError } from '../io/exit.js';
import { ENDING_SIGNALS } from '../io/interruptible.js';
import { say } from '../io/messages.js';
export function servingOptions(context, flags) {
    const { name: skin } = context.skin(flags.skin);
    return {
        plugins: context.host.plugins,
        host: flags.host,
        port: flags.port,
        allowedHosts: flags.allowHost,
        allowedOrigins: flags.allowOrigin,
        selectedSkin: skin === 'whale' ? undefined : skin,
        onFault: (error) => say(`tidepet: a request failed: ${describeError(error)}`),
    };
}
/** The store that `--store` names. A daemon's folder stands for its pets. */
export async function openStoreFlag(context, address) {
    const petSet = await petSetAt(address);
    if (petSet === undefined && isStoreUrl(address)) {
        throw new UsageError('--store names a whole store, and no pet.', 'Give it as nats://HOST:PORT.');
    }
    return openStore(context.host, petSet ?? address);
}
/** Later signals are ignored, since a CI runner sends several while the logs are being ended. */
export function stopSignal() {
    return new Promise((resolve) => {
        for (const signal of ENDING_SIGNALS)
            process.on(signal, () => resolve());
    });
}
