export { isLoopback } from './access/hosts.js';
export { serverError } from './errors.js';
export { sortPets } from './sortPets.js';
export { browserLink, startServer } from './startServer.js';
