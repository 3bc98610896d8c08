import { checkEqual } from '../contract.js';
import { checkRefused, frameAt, HEADER, NAME, readAll } from './rig.js';
export const NAMING_CASES = [
    {
        name: 'lists its logs by name, in order',
        async run(rig) {
            checkEqual(await rig.store.list(), [], 'the logs of a new store');
            for (const name of ['pet-2', 'other_1', 'pet'])
                await rig.createWith([frameAt(0)], name);
            checkEqual(await rig.store.list(), ['other_1', 'pet', 'pet-2'], 'the logs');
        },
    },
    {
        name: 'keeps logs apart when one name starts with another',
        async run(rig) {
            const [short, long] = [[frameAt(1), frameAt(2, 'checkpoint')], [frameAt(7)]];
            await rig.createWith(short, 'pet');
            await rig.createWith(long, 'pet-2');
            await rig.checkHolds(short, 'pet');
            await rig.checkHolds(long, 'pet-2');
            const checkpoint = await (await rig.openReader('pet-2')).findCheckpoint(100);
            checkEqual(checkpoint, undefined, "another log's checkpoint");
        },
    },
    {
        name: 'gives the header back to readers and writers',
        async run(rig) {
            const writer = await rig.createWith([frameAt(0)]);
            checkEqual(writer.header, HEADER, "the first writer's header");
            await writer.close();
            checkEqual((await rig.openReader()).header, HEADER, "the reader's header");
            checkEqual((await rig.openWriter()).header, HEADER, "the next writer's header");
        },
    },
    {
        name: 'opens a log that has no frames yet',
        async run(rig) {
            await (await rig.create()).close();
            checkEqual(await readAll(await rig.openReader()), [], 'its frames');
            checkEqual((await rig.openWriter()).nextPosition, 0, 'nextPosition');
        },
    },
    {
        name: 'refuses a name that is taken, and keeps its log',
        async run(rig) {
            await (await rig.createWith([frameAt(3)])).close();
            const header = { ...HEADER, logId: 'ab'.repeat(16) };
            await checkRefused(() => rig.create(NAME, header), 'log-exists', 'a second create');
            checkEqual((await rig.openReader()).header, HEADER, 'the header');
            await rig.checkHolds([frameAt(3)]);
        },
    },
    {
        name: 'refuses to open a log that is not there, and does not make one',
        async run(rig) {
            await checkRefused(() => rig.openReader(), 'log-not-found', 'openReader');
            await checkRefused(() => rig.openWriter(), 'log-not-found', 'openWriter');
            checkEqual(await rig.store.list(), [], 'the logs');
        },
    },
];
