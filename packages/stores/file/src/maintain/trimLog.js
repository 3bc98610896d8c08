import { resolve } from 'node:path';
import { PetError } from '@tidepet/core';
import { codecFor, decodeFrame } from '@tidepet/log';
import { removeIfPresent, writeSynced } from '../disk/disk.js';
import { nodeDisk } from '../disk/nodeDisk.js';
import { ignoring, onDisk } from '../errors.js';
import { isLogData, pathIn, startName, } from '../folder.js';
import { queryFor, readLogHeader, withListing } from '../read/listing.js';
import { framesIn, loadSegment } from '../read/segment.js';
import { survey } from '../read/survey.js';
const START_TEXT = 'This Tidepet log was trimmed. It starts at the position in this name.\n';
/** The tick of the checkpoint that a segment starts with, if a log could start there. */
async function originTickOf(folder, query, codec) {
    try {
        const segment = await loadSegment(folder, query);
        const [block] = segment.blocks;
        // The last block of the log's open tail may not be synced yet.
        const isDurable = query.file.isSealed || !query.isLast || segment.blocks.length > 1;
        const [frame] = block && isDurable ? framesIn(segment, block) : [];
        if (frame?.kind !== 'checkpoint')
            return undefined;
        decodeFrame(codec, frame, folder.path);
        return frame.tick;
    }
    catch (error) {
        if (error instanceof PetError)
            return undefined;
        throw error;
    }
}
/** A segment that a writer has yet to seal must stay, and so must all after it. */
function candidates({ segments }, beforeTick) {
    const firstOpen = segments.findIndex(({ isSealed }) => !isSealed);
    const reachable = firstOpen === -1 ? segments : segments.slice(0, firstOpen + 1);
    return reachable.slice(1).filter(({ tick }) => tick <= beforeTick);
}
async function removeBefore(folder, { names }, position) {
    const old = names.filter((name) => isLogData(name) && Number.parseInt(name, 10) < position);
    if (old.length === 0)
        return;
    // The mark is durable before anything goes, so that a crash never looks like a lost segment.
    const mark = pathIn(folder, startName(position));
    await writeSynced(folder.disk, mark, Buffer.from(START_TEXT)).catch(ignoring('ENOSPC', 'EDQUOT'));
    // On a full disk an empty mark will do, but it must be there.
    await folder.disk.read(mark);
    await folder.disk.syncDirectory(folder.path);
    for (const name of old)
        await removeIfPresent(folder.disk, pathIn(folder, name));
    await folder.disk.syncDirectory(folder.path);
}
async function trim(folder, listing, options) {
    const { segments } = listing;
    // The first segment may be the very damage that this trim is to drop.
    const header = (await survey(folder, listing)).header ?? (await readLogHeader(folder, listing));
    const codec = codecFor(header, options.codecs, { log: folder.path });
    for (const file of candidates(listing, options.beforeTick).reverse()) {
        const originTick = await originTickOf(folder, queryFor(listing, file, header), codec);
        if (originTick === undefined || originTick > options.beforeTick)
            continue;
        await removeBefore(folder, listing, file.position);
        const removedSegments = segments.indexOf(file);
        return { removedSegments, keptSegments: segments.length - removedSegments, originTick };
    }
    // An earlier trim may have been interrupted.
    await removeBefore(folder, listing, listing.startPosition);
    return { removedSegments: 0, keptSegments: segments.length, originTick: undefined };
}
/** Drops old sealed segments. It is safe beside a running writer, and across a crash. */
export function trimLog(options) {
    const folder = { disk: options.disk ?? nodeDisk, path: resolve(options.path) };
    return onDisk(folder.path, () => withListing(folder, (listing) => trim(folder, listing, options)));
}
