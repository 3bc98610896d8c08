export { readPetPack } from './readPetPack.js';
export { withPixels } from './sheetImage.js';
