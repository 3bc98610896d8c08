import { createDaemonStore } from '@tidepet/client';
/** The server that this page came from. Its cookie stands in for a token. */
export const OWN_SERVER = { url: new URL('.', document.baseURI) };
export const ownDaemon = createDaemonStore(OWN_SERVER);
