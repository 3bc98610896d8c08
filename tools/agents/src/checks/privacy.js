import { expect, test } from '@jest/globals';
import { filesIn, leaksIn } from './recorded.js';
export const checkPrivacy = ({ routes, run, recorded }) => {
    test.each(routes)('%s stores no private text', async (route) => {
        const { logs } = await recorded(route);
        // The rest of a daemon's folder is private to its owner.
        const published = route === 'stream' ? [run().sandbox.path(route)] : logs;
        expect(await leaksIn(published.flatMap(filesIn), logs)).toEqual([]);
    });
};
