import { logError, withoutCredentials, writeLog } from '@tidepet/log';
import { isStoreUrl, locateLog, STANDARD_STREAM } from '@tidepet/node/internal';
import { isLogDirectory, writeLogAtomically } from '@tidepet/store-file';
import { usingInput } from '../input/usingInput.js';
import { UsageError } from '../io/exit.js';
import { interruptible } from '../io/interruptible.js';
import { counted, say, shellWord, warn } from '../io/messages.js';
import { withProgress } from '../io/progress.js';
function labelled(event, labels) {
    if (labels === undefined || !('pet' in event))
        return event;
    return { ...event, pet: { ...event.pet, labels: { ...event.pet.labels, ...labels } } };
}
async function checkTarget({ out, force }) {
    if (out === STANDARD_STREAM || out === '') {
        throw new UsageError('A log is a folder.', 'Name one, or use `tidepet export` for a stream.');
    }
    if (isStoreUrl(out) && force) {
        throw new UsageError('--force cannot replace a log on a server.', 'Choose another name.');
    }
    if (isStoreUrl(out) || force || !(await isLogDirectory(out).catch(() => false)))
        return;
    throw logError('log-exists', 'The folder holds a log.', { log: out });
}
async function write(context, { out, force }, codec, events) {
    if (!isStoreUrl(out)) {
        return interruptible((signal) => writeLogAtomically({ path: out, codec, events, replace: force, signal, onNotice: warn }));
    }
    const { store, name } = await locateLog(context.host, out);
    await writeLog({ store, name, codec, events, onNotice: warn }).finally(() => store.close());
}
/** Both `import` and `convert`: any input becomes a new log. */
export async function importInput(context, address, options) {
    const codec = context.codec(options.codec);
    await checkTarget(options);
    let format;
    let eventCount = 0;
    async function* prepared(stream) {
        for await (const events of withProgress('Writing', stream)) {
            const [first] = events;
            if (first !== undefined && 'pet' in first)
                format ??= first.pet.format;
            eventCount += events.filter((event) => event.type !== 'checkpoint' && event.type !== 'fact').length;
            yield events.map((event) => labelled(event, options.label));
        }
    }
    await usingInput(context, address, options, (input) => write(context, options, codec, prepared(input.events())));
    const log = shellWord(withoutCredentials(options.out));
    say(`Wrote ${counted(eventCount, 'event')} from ${format} to ${log}, as ${codec.name}.`);
    say(`Next: tidepet play ${log}`);
}
