import { daemonPaths, findDaemon, startViewer } from '@tidepet/daemon/internal';
import { openStore, petSetAt } from '@tidepet/node/internal';
import { browserLink } from '@tidepet/server';
import { openBrowser } from '../daemon/openBrowser.js';
import { openStoreFlag, servingOptions, stopSignal } from '../daemon/serving.js';
import { shownLogsOf, watching } from '../daemon/shownPets.js';
import { UsageError } from '../io/exit.js';
import { print, say } from '../io/messages.js';
async function showLink(link, { open }) {
    await print(`${link}\n`);
    if (open)
        openBrowser(link);
}
async function serve(context, logs, flags) {
    await watching(context, { ...logs, follow: true }, async (pets) => {
        const viewer = await startViewer(pets, servingOptions(context, flags));
        const signalled = stopSignal();
        await showLink(viewer.link, flags);
        say('Open that link in a browser. Ctrl-C ends this.');
        await signalled;
        await viewer.close();
    });
}
/** A daemon's own page can also touch its pets, so it is used unless a flag asks for another. */
async function showFolder(context, flags) {
    const { dir, port, host, allowHost, allowOrigin, skin } = flags;
    const paths = daemonPaths(dir);
    const daemon = await findDaemon(paths);
    const wantsOwnServer = Boolean(port || host || allowHost || allowOrigin || skin);
    if (daemon !== undefined && !wantsOwnServer) {
        await showLink(browserLink(daemon), flags);
        return;
    }
    if (daemon === undefined)
        say('No daemon is running. `tidepet daemon --detach` starts one.');
    return serve(context, { store: await openStore(context.host, paths.pets) }, flags);
}
export async function serveUi(context, input, flags) {
    if (flags.store !== undefined) {
        if (input !== undefined)
            throw new UsageError('Give INPUT or --store.', 'Leave one out.');
        return serve(context, { store: await openStoreFlag(context, flags.store) }, flags);
    }
    if (input === undefined)
        return showFolder(context, flags);
    const petSet = await petSetAt(input);
    if (petSet === undefined)
        return serve(context, await shownLogsOf(context, input, flags), flags);
    // Only a daemon's folder keeps its pets somewhere other than itself.
    if (petSet !== input)
        return showFolder(context, { ...flags, dir: input });
    return serve(context, { store: await openStore(context.host, petSet) }, flags);
}
