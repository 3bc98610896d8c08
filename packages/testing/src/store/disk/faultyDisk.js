import { createRandom } from '@tidepet/core';
import { upTo } from './fileNode.js';
import { FileTree, systemError } from './fileTree.js';
/**
 * - `kill` ends every program. What they wrote stays in the cache, unsynced.
 * - `power-cut` also loses or tears all that is unsynced, in files and in folders.
 * - `no-space` cuts a write short, and refuses all later ones until `mend`.
 * - `failed-sync` fails the next sync. Its bytes stay readable, and never reach the disk.
 */
export const DISK_FAULTS = ['kill', 'power-cut', 'no-space', 'failed-sync'];
const LONGEST_DELAY_TURNS = 8;
/** A disk in memory that fails on demand. A seed fixes how, and the order of concurrent calls. */
export class FaultyDisk {
    #tree = new FileTree();
    #random;
    #locked = new Set();
    #struck = [];
    #planned = [];
    #writeCount = 0;
    #crashCount = 0;
    #isFull = false;
    #failsNextSync = false;
    constructor(seed = 1) {
        this.#random = createRandom(seed);
    }
    /** The calls so far that could change the disk, syncs included. */
    get writeCount() {
        return this.#writeCount;
    }
    /** The faults that have happened, oldest first. */
    get faults() {
        return this.#struck;
    }
    /** Lets this many more writes pass, and then strikes. */
    failAfter(writeCount, fault) {
        this.#planned.push({ fault, atWrite: this.#writeCount + writeCount });
    }
    failNow(fault) {
        this.#struck.push(fault);
        if (fault === 'no-space')
            this.#isFull = true;
        else if (fault === 'failed-sync')
            this.#failsNextSync = true;
        else
            this.#crash(fault === 'power-cut');
    }
    /** Frees space, and forgets the faults that are still to come. */
    mend() {
        this.#planned = [];
        this.#isFull = false;
        this.#failsNextSync = false;
    }
    /** After a kill or a power cut every call on it fails, so mount the disk again. */
    mount() {
        const tree = this.#tree;
        const { look, write } = this.#startProgram();
        return {
            list: (path) => look(() => [...tree.directory(path).entries.keys()]),
            read: (path, offset = 0, maxBytes = Infinity) => look(() => tree.file(path).bytes.slice(offset, offset + maxBytes)),
            createFile: async (path) => {
                const file = await write(() => tree.createFile(path));
                return {
                    append: (bytes) => write(() => this.#append(file, bytes)),
                    truncate: (sizeBytes) => write(() => file.truncate(sizeBytes)),
                    sync: () => write(() => this.#sync(file, () => file.failSync())),
                    close: () => look(() => undefined),
                };
            },
            createDirectory: (path) => write(() => tree.createDirectory(path)),
            syncDirectory: (path) => write(() => this.#sync(tree.directory(path))),
            rename: (from, to) => write(() => tree.rename(from, to)),
            removeFile: (path) => write(() => tree.removeFile(path)),
            tryLock: async (path, holder) => {
                const file = await write(() => this.#lock(tree.ensureFile(path), holder));
                return file && { release: () => look(() => void this.#locked.delete(file)) };
            },
        };
    }
    #startProgram() {
        const crashCount = this.#crashCount;
        const checkAlive = () => {
            if (this.#crashCount !== crashCount)
                throw systemError('EIO', 'crash');
        };
        const look = async (action) => {
            for (let turn = upTo(this.#random, LONGEST_DELAY_TURNS); turn > 0; turn--)
                await undefined;
            checkAlive();
            return action();
        };
        const write = (action) => look(() => {
            const due = this.#planned.filter(({ atWrite }) => atWrite === this.#writeCount);
            this.#writeCount++;
            for (const { fault } of due)
                this.failNow(fault);
            checkAlive();
            return action();
        });
        return { look, write };
    }
    #crash(losesPower) {
        this.#crashCount++;
        this.#locked.clear();
        if (losesPower)
            this.#tree.root.losePower(this.#random);
    }
    #append(file, bytes) {
        const fits = !this.#isFull || bytes.length === 0;
        file.append(fits ? bytes : bytes.subarray(0, upTo(this.#random, bytes.length - 1)));
        if (!fits)
            throw systemError('ENOSPC', 'write');
    }
    #sync(node, onFailure) {
        if (!this.#failsNextSync)
            return node.sync();
        this.#failsNextSync = false;
        onFailure?.();
        throw systemError('EIO', 'fsync');
    }
    #lock(file, holder) {
        if (this.#locked.has(file))
            return undefined;
        this.#locked.add(file);
        file.truncate(0);
        file.append(new TextEncoder().encode(holder));
        return file;
    }
}
