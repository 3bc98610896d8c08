import { logError } from '@tidepet/log';
import { openReader } from './read/natsReader.js';
import { settingsOf } from './settings.js';
import { createWriter, openWriter } from './write/openWriter.js';
/**
 * A store of logs in one JetStream stream, with a subject for each. It connects on first use, and
 * again after an outage. Closing it ends every call that is under way.
 */
export function createNatsStore(options) {
    const settings = settingsOf(options);
    let loading;
    let isClosed = false;
    async function stream() {
        if (isClosed)
            throw logError('log-closed', 'Its store was closed.');
        // The client is slow to load, and most commands never need it.
        loading ??= import('./jetstream/petStream.js').then(({ PetStream }) => new PetStream(settings));
        return loading;
    }
    return {
        list: async () => (await stream()).listNames(),
        async create(name, header) {
            const pets = await stream();
            const subject = pets.subject(name);
            await pets.ensureExists();
            return createWriter(subject, header);
        },
        openWriter: async (name) => openWriter((await stream()).subject(name)),
        openReader: async (name, open = {}) => openReader((await stream()).subject(name), open),
        async close() {
            isClosed = true;
            await (await loading)?.close();
        },
    };
}
