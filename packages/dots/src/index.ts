export type { Skin } from './skin.js';
