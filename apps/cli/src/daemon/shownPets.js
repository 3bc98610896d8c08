import { protobufCodec } from '@tidepet/codec-protobuf';
import { WatchedPets } from '@tidepet/daemon/internal';
import { createMemoryStore, writeLog } from '@tidepet/log';
import { locateLog } from '@tidepet/node/internal';
import { usingInput } from '../input/usingInput.js';
import { warn } from '../io/messages.js';
import { withProgress } from '../io/progress.js';
/** A log is read where it is, so that it may grow. Any other input becomes one in memory. */
export function shownLogsOf(context, address, options) {
    return usingInput(context, address, options, async (input) => {
        if (input.isLog)
            return locateLog(context.host, address);
        const log = { store: createMemoryStore(), name: input.title };
        const events = withProgress('Reading', input.events());
        await writeLog({ ...log, codec: protobufCodec, events });
        return log;
    });
}
/** Closes the store once `use` is done. */
export async function watching({ host }, { store, name, follow }, use) {
    const names = name === undefined ? undefined : [name];
    const pets = new WatchedPets({
        store,
        names,
        follow,
        codecs: host.all('codecs'),
        onNotice: warn,
    });
    try {
        await pets.firstLook;
        return await use(pets);
    }
    finally {
        pets.close();
        await store.close();
    }
}
