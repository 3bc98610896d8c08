import { PetError } from '@tidepet/core';
import { SpanCollector } from '@tidepet/runtime';
import { inputError } from '../errors.js';
import { TracePicker } from './tracePicker.js';
/** Reads a file with one source. */
export function sourceFormat(source, trace) {
    const collector = new SpanCollector(source);
    const reader = source.createReader(collector.sink);
    const picker = new TracePicker(trace);
    function read(record) {
        const parts = source.splitRuns?.(record) ?? [];
        if (parts.length === 0)
            return reader.read(record);
        const picked = parts.filter((part) => picker.takes(part));
        return picked.map((part) => reader.read(part.record)).every(Boolean);
    }
    /** Any other error may quote the agent's text, so only its kind is passed on. */
    function explained(error) {
        if (error instanceof PetError)
            return error;
        const kind = error instanceof Error ? error.name : 'an error';
        return inputError('source-failed', `The source ${source.name} threw ${kind}.`);
    }
    return {
        format: source.name,
        read(record, line) {
            try {
                return read(record);
            }
            catch (error) {
                throw explained(error).at(source.binary ? { record: line } : { line });
            }
        },
        finish() {
            picker.check();
            try {
                reader.finish?.();
            }
            catch (error) {
                throw explained(error);
            }
            const isEmpty = collector.spanCount === 0;
            return { events: collector.events(), isEmpty };
        },
    };
}
