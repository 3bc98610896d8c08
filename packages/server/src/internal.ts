// For Tidepet's own packages. This entry is not published.
export { isLoopback } from './access/hosts.js';
export { sortPets } from './sortPets.js';
