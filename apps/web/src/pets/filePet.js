import { PetError } from '@tidepet/core';
import { plainText } from '@tidepet/runtime';
import { plugin, readInput } from '@tidepet/sources';
import { openReader, storeInMemory } from './memoryLog.js';
const UNKNOWN_FORMAT_REMEDY = "Choose an agent's transcript or JSON output, OTLP traces, a recording or a tape. " +
    "For a plugin's format, run `tidepet ui FILE`.";
let fileCount = 0;
async function* chunksOf(file) {
    const reader = file.stream().getReader();
    try {
        for (let next = await reader.read(); !next.done; next = await reader.read())
            yield next.value;
    }
    catch (cause) {
        throw new PetError({
            code: 'unreadable-input',
            message: 'The input cannot be read.',
            check: 'It is a folder, or it changed while it was being read.',
            remedy: 'Open it with `tidepet ui INPUT`.',
            cause,
        });
    }
    finally {
        await reader.cancel().catch(() => undefined);
    }
}
/** The reader's remedies name flags, and the page has none. */
async function readFile(file, codecs, notices) {
    const options = { name: file.name, sources: plugin.sources ?? [], codecs };
    const read = (trace) => readInput({ ...options, trace, chunks: chunksOf(file), onWarning: notices.problem });
    try {
        return await read();
    }
    catch (error) {
        if (!(error instanceof PetError))
            throw error;
        const { code, message, check, place } = error;
        if (code === 'unknown-format') {
            throw new PetError({ code, message, check, place, remedy: UNKNOWN_FORMAT_REMEDY });
        }
        if (code !== 'several-traces')
            throw error;
        notices.say('This file holds several traces. They play together.');
        return read('all');
    }
}
/** Reads a file into a log in this tab's memory. */
export async function readFilePet(file, codecs, notices) {
    const { format, events } = await readFile(file, codecs, notices);
    const store = await storeInMemory(events);
    return {
        id: `file-${++fileCount}`,
        title: plainText(file.name),
        caption: `File · ${format}`,
        look: 'filesystem',
        isUnlinkable: true,
        open: async () => ({ reader: await openReader(store) }),
    };
}
