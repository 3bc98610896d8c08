import { expect, test } from '@jest/globals';
import { FaultyDisk } from './faultyDisk.js';
const SEEDS = Array.from({ length: 60 }, (_, index) => index + 1);
const bytesOf = (text) => new TextEncoder().encode(text);
const textOf = async (disk) => new TextDecoder('latin1').decode(await disk.mount().read('/file'));
async function diskWithSyncedFile(seed = 1) {
    const disk = new FaultyDisk(seed);
    const mounted = disk.mount();
    const file = await mounted.createFile('/file');
    await file.append(bytesOf('safe'));
    await file.sync();
    await mounted.syncDirectory('/');
    return { disk, mounted, file };
}
async function afterPowerCut(seed) {
    const { disk, mounted, file } = await diskWithSyncedFile(seed);
    await file.append(bytesOf('risky'));
    await mounted.createFile('/a');
    await mounted.createFile('/b');
    disk.failNow('power-cut');
    return { text: await textOf(disk), names: (await disk.mount().list('/')).join() };
}
test('a power cut keeps what was synced, and keeps, loses or tears the rest', async () => {
    const outcomes = await Promise.all(SEEDS.map(afterPowerCut));
    const texts = outcomes.map(({ text }) => text);
    expect(texts.filter((text) => !text.startsWith('safe'))).toEqual([]);
    expect(texts).toEqual(expect.arrayContaining(['safe', 'saferisky', expect.stringContaining('\0')]));
    expect(texts).toContainEqual(expect.stringMatching(/^safer(i|is|isk)?$/));
    const listings = new Set(outcomes.map(({ names }) => names));
    expect(listings).toEqual(new Set(['file', 'file,a', 'file,b', 'file,a,b']));
    expect(await Promise.all(SEEDS.map(afterPowerCut))).toEqual(outcomes);
});
test('a kill strikes at the chosen write, keeps the cache and frees locks', async () => {
    const { disk, mounted, file } = await diskWithSyncedFile();
    await mounted.tryLock('/lock', 'first');
    expect(await disk.mount().tryLock('/lock', 'second')).toBeUndefined();
    disk.failAfter(1, 'kill');
    await file.append(bytesOf('1'));
    await expect(file.append(bytesOf('2'))).rejects.toMatchObject({ code: 'EIO' });
    await expect(mounted.list('/')).rejects.toMatchObject({ code: 'EIO' });
    expect(await textOf(disk)).toBe('safe1');
    expect(await disk.mount().tryLock('/lock', 'second')).toBeDefined();
    expect(disk.faults).toEqual(['kill']);
});
test('bytes whose sync failed can be read, but no later sync saves them', async () => {
    const { disk, file } = await diskWithSyncedFile();
    await file.append(bytesOf('lost'));
    disk.failNow('failed-sync');
    await expect(file.sync()).rejects.toMatchObject({ code: 'EIO', syscall: 'fsync' });
    await file.sync();
    expect(await textOf(disk)).toBe('safelost');
    disk.failNow('power-cut');
    expect(await textOf(disk)).toBe('safe\0\0\0\0');
});
test('a full disk cuts writes short until it is mended', async () => {
    const { disk, file } = await diskWithSyncedFile();
    disk.failNow('no-space');
    await expect(file.append(bytesOf('1234'))).rejects.toMatchObject({ code: 'ENOSPC' });
    disk.mend();
    await file.append(bytesOf('!'));
    expect(await textOf(disk)).toMatch(/^safe(1|12|123)?!$/);
});
