import { isRecord } from '@tidepet/core';
import { check, checkEqual, failureOf } from '../contract.js';
export const NAME = 'pet';
export const HEADER = { formatVersion: 1, codec: 'json', logId: '0f'.repeat(16) };
/** A store under test. It remembers what a case opens, so that a failed case leaks nothing. */
export class Rig {
    store;
    #opened = [];
    constructor(store) {
        this.store = store;
    }
    async create(name = NAME, header = HEADER) {
        return this.#keep(await this.store.create(name, header));
    }
    async openWriter(name = NAME) {
        return this.#keep(await this.store.openWriter(name));
    }
    async openReader(name = NAME) {
        return this.#keep(await this.store.openReader(name));
    }
    /** A new log that holds `frames`, and whose writer is still open. */
    async createWith(frames, name = NAME) {
        const writer = await this.create(name);
        await writer.append(frames, 0);
        return writer;
    }
    async checkHolds(expected, name = NAME) {
        checkFrames(await readAll(await this.openReader(name)), expected);
    }
    async close() {
        for (const resource of this.#opened.reverse())
            await resource.close();
        await this.store.close();
    }
    #keep(resource) {
        this.#opened.push(resource);
        return resource;
    }
}
export function frameAt(tick, kind = 'events', length = 8) {
    const bytes = new Uint8Array(length).map((_, index) => (tick % 251) + index * 7);
    return { kind, tick, bytes };
}
/** Frames ten ticks apart, of which every fifth is a checkpoint. */
export function sampleFrames(count) {
    return Array.from({ length: count }, (_, index) => {
        return frameAt(index * 10, index % 5 === 4 ? 'checkpoint' : 'events', 1 + (index % 40));
    });
}
export async function readAll(reader, options) {
    const frames = [];
    for await (const batch of reader.read(options)) {
        for (const frame of batch)
            frames.push(frame);
    }
    return frames;
}
export function checkFrames(actual, expected, firstPosition = 0) {
    checkEqual(actual.length, expected.length, 'the number of frames');
    expected.forEach(({ kind, tick, bytes }, index) => {
        const frame = actual[index];
        const found = { kind: frame.kind, tick: frame.tick, position: frame.position };
        checkEqual(found, { kind, tick, position: firstPosition + index }, `frame ${index}`);
        const isSame = bytes.every((byte, offset) => byte === frame.bytes[offset]);
        check(isSame && bytes.length === frame.bytes.length, `frame ${index} has other bytes`);
    });
}
export function checkCode(error, codes, subject) {
    const code = isRecord(error) ? String(error.code) : undefined;
    const message = `${subject} must fail with ${codes.join(' or ')}, not with ${code}: ${error}`;
    check(code !== undefined && codes.includes(code), message);
}
export async function checkRefused(action, code, subject) {
    checkCode(await failureOf(action, subject), [code], subject);
}
