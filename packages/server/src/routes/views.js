import { openLog } from '@tidepet/log';
import { GuardedFold, LogCursor, viewsOf } from '@tidepet/projections';
import { namedPet } from './pets.js';
const MAX_REMEMBERED_PETS = 32;
export function addViewRoutes(app, pets, options) {
    const viewed = options.projections?.filter((projection) => projection.view) ?? [];
    // A page asks every second, so each answer goes on from the one before.
    const remembered = new Map();
    // Opening a log uses only this part of a store.
    const store = { openReader: (name) => pets.openReader(name) };
    async function readViews(name, reader) {
        const key = `${reader.header.logId}/${name}`;
        const { folds, nextPosition } = remembered.get(key) ?? {
            folds: viewed.map((projection) => new GuardedFold(projection, reader.origin)),
        };
        // Two requests at once must not add the same events to one fold.
        remembered.delete(key);
        const cursor = new LogCursor(reader, nextPosition);
        await cursor.read({}, ({ events }) => folds.forEach((fold) => fold.add(events)));
        remembered.set(key, { folds, nextPosition: cursor.nextPosition });
        const [oldestKey = key] = remembered.keys();
        if (remembered.size > MAX_REMEMBERED_PETS)
            remembered.delete(oldestKey);
        return viewsOf(folds);
    }
    app.get('/v1/pets/:name/views', async (context) => {
        const { name } = await namedPet(context, pets);
        if (viewed.length === 0)
            return context.json({ views: null, notes: [] });
        const reader = await openLog({ store, name, codecs: options.codecs });
        return context.json(await readViews(name, reader).finally(() => reader.close()));
    });
}
