import { stat } from 'node:fs/promises';
import { PetError } from '@tidepet/core';
import { shipLog, withoutCredentials } from '@tidepet/log';
import { isServerUrl, isStoreUrl, locateLog, openStore, petSetAt } from '@tidepet/node/internal';
import { EXIT_FAILED, UsageError } from '../io/exit.js';
import { counted, print, say, sayError, shellWord, warn } from '../io/messages.js';
async function usingLog(context, address, use) {
    const log = await locateLog(context.host, address);
    await use(log).finally(() => log.store.close());
}
function urlIn(serverUrl, name) {
    return `${serverUrl.replace(/\/$/, '')}/${encodeURIComponent(name)}`;
}
async function pushLog(from, to, url) {
    const { shippedFrames, shippedBytes } = await shipLog({ from, to, onNotice: warn });
    const shownUrl = shellWord(withoutCredentials(url));
    const amount = `${counted(shippedFrames, 'frame')} (${counted(shippedBytes, 'byte')})`;
    await print(shippedFrames === 0 ? `${shownUrl} is up to date.\n` : `Pushed ${amount} to ${shownUrl}.\n`);
}
/** One pet that cannot be pushed does not hold back the others. */
async function pushAll(from, to, serverUrl) {
    // A server that is down is then told of once, and not for each pet.
    await to.list();
    const names = await from.list();
    if (names.length === 0)
        say('There are no pets to push.');
    let exitCode = 0;
    for (const name of names) {
        try {
            await pushLog({ store: from, name }, { store: to, name }, urlIn(serverUrl, name));
        }
        catch (error) {
            if (!(error instanceof PetError))
                throw error;
            // A pet that is being born has no events yet.
            if (error.code === 'log-empty')
                continue;
            sayError(error.at({ log: name }));
            exitCode = EXIT_FAILED;
        }
    }
    return exitCode;
}
async function pushSet(context, storeAddress, url) {
    if (!isServerUrl(url)) {
        throw new UsageError('Several pets cannot share a name.', 'Give nats://HOST:PORT alone.');
    }
    const from = await openStore(context.host, storeAddress);
    try {
        const to = await openStore(context.host, url);
        return await pushAll(from, to, url).finally(() => to.close());
    }
    finally {
        await from.close();
    }
}
async function checkUsage(address, url) {
    if (!isStoreUrl(url)) {
        const remedy = 'Give nats://HOST:PORT/PET. `tidepet convert` copies a log to a folder.';
        throw new UsageError("push needs a server's address.", remedy);
    }
    const found = await stat(address).catch(() => undefined);
    if (found?.isFile()) {
        throw new UsageError('Only a log can be pushed.', 'Use `tidepet import FILE --out URL`.');
    }
}
export async function push(context, address, url) {
    await checkUsage(address, url);
    const storeAddress = await petSetAt(address);
    if (storeAddress !== undefined)
        return pushSet(context, storeAddress, url);
    await usingLog(context, address, (from) => {
        const petUrl = isServerUrl(url) ? urlIn(url, from.name) : url;
        return usingLog(context, petUrl, (to) => pushLog(from, to, petUrl));
    });
    return 0;
}
