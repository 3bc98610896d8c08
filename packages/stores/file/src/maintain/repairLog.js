import { resolve } from 'node:path';
import { PetError, WorldFold } from '@tidepet/core';
import { codecFor, decodeFrame } from '@tidepet/log';
import { nodeDisk } from '../disk/nodeDisk.js';
import { fileError, onDisk } from '../errors.js';
import { withListing } from '../read/listing.js';
import { survey } from '../read/survey.js';
import { salvageFrames } from './salvageFrames.js';
import { writeLogAtomically } from './writeLogAtomically.js';
const UNKNOWN_PET = {
    expressionVersion: 2,
    wild: false,
    format: 'unknown',
    timing: 'recorded',
    labels: {},
};
/** Gives undefined where `action` fails on bad data. A newer writer's data is not damage. */
function attempt(action) {
    try {
        return action();
    }
    catch (error) {
        if (error instanceof PetError && error.code !== 'log-too-new')
            return undefined;
        throw error;
    }
}
function eventsIn(codec, frame) {
    return attempt(() => decodeFrame(codec, frame, ''));
}
function nothingToSalvage({ path }) {
    return fileError('nothing-to-salvage', 'No loaded codec can read any frame.', { log: path });
}
/** With no sound header, the codec is whichever can read a frame. */
async function findCodec({ folder, found }, codecs) {
    if (found.header)
        return codecFor(found.header, codecs, { log: folder.path });
    for await (const frame of salvageFrames(folder, found, () => undefined)) {
        const codec = codecs.find((candidate) => eventsIn(candidate, frame)?.length);
        if (codec)
            return codec;
    }
    throw nothingToSalvage(folder);
}
/** Every checkpoint repeats what the birth said of the pet. */
async function findIdentity({ folder, found }, codec) {
    for await (const frame of salvageFrames(folder, found, () => undefined)) {
        const [event] = (frame.kind === 'checkpoint' && eventsIn(codec, frame)) || [];
        if (event?.type === 'checkpoint')
            return event.pet;
    }
    return UNKNOWN_PET;
}
class Salvage {
    losses = [];
    eventCount = 0;
    #damaged;
    #codec;
    #fold;
    constructor(damaged, codec) {
        this.#damaged = damaged;
        this.#codec = codec;
    }
    async *batches(onProgress) {
        const { folder, found } = this.#damaged;
        for await (const frame of salvageFrames(folder, found, (loss) => this.losses.push(loss))) {
            const events = eventsIn(this.#codec, frame);
            // A checkpoint is a cache, and is made afresh.
            if (!events && frame.kind === 'events')
                this.#lose(frame, 'A frame does not decode.');
            if (!events?.length)
                continue;
            const batch = this.#fold ? this.#inOrder(events, frame) : await this.#begin(events, frame);
            this.eventCount += batch.filter(({ type }) => type !== 'checkpoint').length;
            onProgress?.({ eventCount: this.eventCount, tick: frame.tick });
            yield batch;
        }
        if (this.#fold === undefined)
            throw nothingToSalvage(folder);
    }
    async #begin(events, frame) {
        const [first, ...rest] = events;
        if (first?.type === 'birth' || first?.type === 'checkpoint') {
            this.#fold = new WorldFold(first);
            return [first, ...this.#inOrder(rest, frame)];
        }
        const pet = await findIdentity(this.#damaged, this.#codec);
        this.losses.push({ reason: "The log's origin is lost, so a birth was made up for it." });
        return this.#begin([{ type: 'birth', pet }, ...events], frame);
    }
    #inOrder(events, frame) {
        const kept = events.filter((event) => {
            return attempt(() => {
                this.#fold?.apply(event);
                return true;
            });
        });
        const lostCount = events.length - kept.length;
        if (lostCount > 0)
            this.#lose(frame, `Events out of order were left out: ${lostCount}.`);
        return kept;
    }
    #lose({ position, tick }, reason) {
        this.losses.push({ reason, position, frameCount: 1, fromTick: tick, toTick: tick });
    }
}
/** Writes all that can be saved from a log into a new one, and lists what could not be. */
export function repairLog(options) {
    const folder = { disk: nodeDisk, path: resolve(options.path) };
    return onDisk(folder.path, async () => {
        const found = await withListing(folder, (listing) => survey(folder, listing));
        const damaged = { folder, found };
        const codec = await findCodec(damaged, options.codecs);
        const salvage = new Salvage(damaged, codec);
        const events = salvage.batches(options.onProgress);
        const { outPath, replace, signal } = options;
        await writeLogAtomically({ path: outPath, codec, events, replace, signal });
        return { eventCount: salvage.eventCount, losses: salvage.losses };
    });
}
