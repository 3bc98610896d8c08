import { PetError } from 'tidepet/core';
import { createSqliteStore } from './store.js';

/** `sqlite:///var/pets.db` is a whole store, and `sqlite:///var/pets.db/NAME` is a log in it. */
const ADDRESS = /^sqlite:\/\/(?<file>.+?\.db)(?:\/(?<name>[^/]*))?$/i;

function badAddress() {
  return new PetError({
    code: 'sqlite-bad-address',
    message: 'That is not the address of a SQLite store.',
    remedy: 'Write a store as sqlite:///PATH.db, and a log as sqlite:///PATH.db/NAME.',
  });
}

/** @param {string} address */
function parse(address) {
  const { file, name = '' } = ADDRESS.exec(address)?.groups ?? {};
  if (file === undefined) throw badAddress();
  return { file, name: decodeURIComponent(name) };
}

/** @type {import('tidepet/log').StoreProvider} */
const provider = {
  name: 'sqlite',
  scheme: 'sqlite',
  async openStore(address) {
    const { file, name } = parse(address);
    if (name !== '') throw badAddress();
    return createSqliteStore(decodeURIComponent(file));
  },
  locate(address) {
    const { file, name } = parse(address);
    return { storeAddress: `sqlite://${file}`, name };
  },
};

/** @type {import('tidepet/runtime').Plugin} */
export default { name: 'sqlite-store', apiVersion: 1, stores: [provider] };
