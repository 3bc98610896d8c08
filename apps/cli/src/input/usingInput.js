import { openInput } from '@tidepet/node';
import { isStoreUrl, logInMemory } from '@tidepet/node/internal';
import { UsageError } from '../io/exit.js';
import { warn } from '../io/messages.js';
import { clearProgress, showProgress, withProgress } from '../io/progress.js';
export function readIntoMemory(events) {
    return logInMemory(withProgress('Reading', events));
}
/** Opens an INPUT of the command line, with a progress line, then uses it and closes it. */
export async function usingInput({ host }, address, { from, trace, onWarning = warn }, use) {
    const onProgress = (bytesRead) => showProgress(() => `Reading… ${Math.round(bytesRead / 1e6)} MB`);
    const options = { plugins: host.plugins, from, trace, onWarning, onProgress };
    const input = await openInput(address, options).finally(clearProgress);
    let inMemory;
    const reader = () => (inMemory ??= readIntoMemory(input.events()));
    try {
        return await use(input.isLog ? input : { ...input, reader });
    }
    finally {
        await input.close();
    }
}
export function requireFolder(command, address, remedy) {
    if (isStoreUrl(address))
        throw new UsageError(`${command} works only on a log's folder.`, remedy);
}
