import { contractCase } from '../contract.js';
import { APPEND_CASES } from './appendCases.js';
import { Rig } from './rig.js';
import { NAMING_CASES } from './namingCases.js';
import { READ_CASES } from './readCases.js';
/** The rules of the Store port. */
export function storeContract(createStore) {
    return [...NAMING_CASES, ...APPEND_CASES, ...READ_CASES].map(({ name, run }) => contractCase(name, async () => {
        const rig = new Rig(await createStore());
        try {
            await run(rig);
        }
        catch (error) {
            await rig.close().catch(() => undefined);
            throw error;
        }
        await rig.close();
    }));
}
