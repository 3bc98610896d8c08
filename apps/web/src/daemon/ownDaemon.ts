import { createDaemonStore } from '@tidepet/client';
import { Connection } from '@tidepet/client/internal';
import { shareReplay } from 'rxjs';

/** The server that this page came from. Its cookie stands in for a token. */
const OWN_SERVER = { url: new URL('.', document.baseURI) };

export const ownConnection = new Connection(OWN_SERVER);
export const ownDaemon = createDaemonStore(OWN_SERVER);
export const ownList$ = ownDaemon.pets$.pipe(shareReplay(1));
