import type { Store } from '@tidepet/log';
import { contractCase, type ContractCase } from '../contract.js';
import { APPEND_CASES } from './appendCases.js';
import { FAULT_CASES } from './faultCases.js';
import { Rig } from './rig.js';
import { NAMING_CASES } from './namingCases.js';
import { READ_CASES } from './readCases.js';

/** Gives a new store that holds no logs. Each case calls it once, and closes the store. */
export type StoreFactory = () => Store | Promise<Store>;

/** The rules of the Store port. */
export function storeContract(createStore: StoreFactory): ContractCase[] {
  return [...NAMING_CASES, ...APPEND_CASES, ...FAULT_CASES, ...READ_CASES].map(({ name, run }) =>
    contractCase(name, async () => {
      const rig = new Rig(await createStore());
      try {
        await run(rig);
      } catch (error) {
        await rig.close().catch(() => undefined);
        throw error;
      }
      await rig.close();
    }),
  );
}
