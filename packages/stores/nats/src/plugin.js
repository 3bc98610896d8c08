import { parseAddress } from './address.js';
import { optionsFromEnvironment } from './environment.js';
import { natsError } from './errors.js';
import { createNatsStore } from './natsStore.js';
import { checkName } from './format/petToken.js';
const natsStoreProvider = {
    name: 'nats',
    scheme: 'nats',
    async openStore(address) {
        return createNatsStore({ address, ...optionsFromEnvironment(process.env) });
    },
    locate(address) {
        const { storeAddress, name } = parseAddress(address);
        if (name === '')
            throw natsError('nats-bad-address', 'It names no pet.');
        checkName(name);
        return { storeAddress, name };
    },
};
export const plugin = { name: 'store-nats', apiVersion: 1, stores: [natsStoreProvider] };
