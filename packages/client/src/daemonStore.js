import { protobufCodec } from '@tidepet/codec-protobuf';
import { openLog } from '@tidepet/log';
import { Connection, petPath } from './connection.js';
import { RemoteReader } from './remoteReader.js';
import { watchPets } from './watchPets.js';
async function refuseWriting() {
    throw new TypeError("A daemon's logs can only be read.");
}
/** It works in a browser and in Node, and sends nothing until it is used. */
export function createDaemonStore(options) {
    const connection = new Connection(options);
    const store = {
        pets$: watchPets(connection),
        // The daemon sends every log as protobuf, whatever codec it is stored in.
        openLog: (name) => openLog({ store, name, codecs: [protobufCodec] }),
        touch: (name, kind, x, y) => connection.post(`${petPath(name)}/touches`, { kind, x, y }),
        async views(name) {
            const answer = await connection.get(`${petPath(name)}/views`);
            return answer.views === null ? undefined : answer;
        },
        async list() {
            const { pets } = await connection.get('v1/pets');
            return pets.map(({ name }) => name).sort();
        },
        openReader: (name) => RemoteReader.open(connection, name),
        create: refuseWriting,
        openWriter: refuseWriting,
        close: async () => undefined,
    };
    return store;
}
