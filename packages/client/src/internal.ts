// For Tidepet's own command and browser UI. This entry is not published.
export { bytesOfBase64 } from './base64.js';
export { Connection, type Transport } from './connection.js';
export { isUnreachable } from './errors.js';
export {
  askDaemon,
  discoverAgents,
  listPets,
  readEvents,
  readListing,
  removePet,
  type DaemonLink,
  type PetListing,
} from './requests.js';
