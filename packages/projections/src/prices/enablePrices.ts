import { importLibraryWith } from './catalogueLibrary.js';

/** Builds a page with the price catalogue, which Node always has. Call it before `createPet`. */
export function enablePrices(): void {
  importLibraryWith(() => import('@pydantic/genai-prices'));
}
