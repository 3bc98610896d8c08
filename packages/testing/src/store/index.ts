export { storeContract } from './storeContract.js';
export type { StoreFactory } from './storeContract.js';
