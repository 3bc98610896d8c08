import { createHash, randomUUID } from 'node:crypto';
import { realpath, rename, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { PetError } from '@tidepet/core';
import { logError, writeLog, } from '@tidepet/log';
import { ensureDirectory, removeIfPresent, syncParent } from '../disk/disk.js';
import { nodeDisk as disk } from '../disk/nodeDisk.js';
import { explainDiskError, ignoring, onDisk } from '../errors.js';
import { createFileStore, writerSettings } from '../fileStore.js';
import { isOwnFile, LOCK_FILE, pathIn, UNFINISHED_FILE } from '../folder.js';
import { FileWriter } from '../write/fileWriter.js';
import { lockLog } from '../write/lock.js';
import { holdsFrames, listTarget, markUnfinished, removeLogData, startLog, } from '../write/openWriter.js';
/** Always the same for one log, so that the next attempt clears what a killed one left. */
function stageBeside({ path }) {
    const tag = createHash('sha256').update(basename(path)).digest('hex').slice(0, 12);
    return { disk, path: join(dirname(path), `.tidepet-${tag}.partial`) };
}
/** A store whose one log stays hidden from readers, under a lock that its caller holds. */
function stagingStore(stage, target, segmentBytes) {
    const borrowedLock = { release: async () => undefined };
    return {
        ...createFileStore({ directory: dirname(stage.path) }),
        create: (_name, header) => onDisk(target.path, async () => {
            const start = await startLog(stage, header, { isStaged: true });
            return new FileWriter(stage, borrowedLock, writerSettings(segmentBytes), start);
        }),
    };
}
async function discard(stage) {
    await removeLogData(stage);
    await removeIfPresent(disk, pathIn(stage, UNFINISHED_FILE));
    await removeIfPresent(disk, pathIn(stage, LOCK_FILE));
}
/** The stage is gone by the time that anyone reads the error. */
function blameTarget(error, stage, target) {
    if (!(error instanceof PetError) || error.place.log !== stage.path)
        return error;
    const { code, message, check, remedy, cause } = error;
    return new PetError({ code, message, check, remedy, cause, place: { log: target.path } });
}
async function* untilAborted(events, signal) {
    for await (const batch of events) {
        signal?.throwIfAborted();
        yield batch;
    }
}
/** Writes the log in `stage` and then publishes it. On failure the stage is emptied. */
async function writeStaged(stage, target, { codec, events, segmentBytes, signal, onNotice }, publish) {
    await ensureDirectory(disk, stage.path);
    const lock = await lockLog(stage, target.path);
    try {
        if (publish)
            await removeLogData(stage);
        else
            await refuseExisting(stage);
        try {
            const store = stagingStore(stage, target, segmentBytes);
            await writeLog({
                store,
                name: basename(stage.path),
                codec,
                events: untilAborted(events, signal),
                onNotice,
            });
            // What caused the abort may also have ended the input early.
            signal?.throwIfAborted();
            await markUnfinished(stage, false);
            await publish?.();
        }
        catch (error) {
            await discard(stage).catch(() => undefined);
            if (publish)
                await rmdir(stage.path).catch(() => undefined);
            throw blameTarget(error, stage, target);
        }
    }
    finally {
        await lock.release();
    }
}
async function holdsOldLog(folder) {
    const listing = await listTarget(folder);
    return listing !== undefined && holdsFrames(folder, listing);
}
async function refuseExisting(folder) {
    if (!(await holdsOldLog(folder)))
        return;
    throw logError('log-exists', 'The folder holds a log.', { log: folder.path });
}
async function moveIntoPlace(stage, target) {
    await rename(stage.path, target.path);
    await syncParent(disk, target.path);
}
/** The old log is removed last. Files of the user's own in its folder move to the new one. */
async function swap(stage, target) {
    const aside = join(dirname(target.path), `.tidepet-${randomUUID()}.old`);
    await rename(target.path, aside);
    try {
        await rename(stage.path, target.path);
    }
    catch (error) {
        await rename(aside, target.path);
        throw error;
    }
    await syncParent(disk, target.path);
    for (const name of await disk.list(aside)) {
        if (!isOwnFile(name))
            await rename(join(aside, name), pathIn(target, name));
    }
    await rm(aside, { recursive: true });
}
async function write(target, options) {
    const stage = stageBeside(target);
    if ((await listTarget(target)) === undefined) {
        return writeStaged(stage, target, options, () => moveIntoPlace(stage, target));
    }
    // An empty folder may be a mount point or someone's working directory, so it stays where it is.
    if (!(await holdsOldLog(target)))
        return writeStaged(target, target, options);
    if (!options.replace)
        await refuseExisting(target);
    const oldLock = await lockLog(target);
    try {
        await writeStaged(stage, target, options, () => swap(stage, target));
    }
    finally {
        await oldLock.release();
    }
}
/** Writes a whole log, or leaves none. `events` may read the log that is being replaced. */
export async function writeLogAtomically(options) {
    try {
        const realPath = await realpath(options.path).catch(ignoring('ENOENT', 'ENOTDIR'));
        await write({ disk, path: realPath ?? resolve(options.path) }, options);
    }
    catch (error) {
        throw explainDiskError(error, options.path);
    }
}
