import type * as GenAiPrices from '@pydantic/genai-prices';

export type Library = Pick<typeof GenAiPrices, 'calcPrice' | 'findProvider'>;

/** In the published package, a bundler for the browser finds an empty module here. */
let importLibrary = (): Promise<Partial<Library>> => import('@pydantic/genai-prices');

export function importLibraryWith(importer: () => Promise<Library>): void {
  importLibrary = importer;
}

/** Undefined in a page that has not asked for prices, or that cannot fetch them. */
export async function loadLibrary(): Promise<Library | undefined> {
  const library = await importLibrary().catch(() => undefined);
  return library?.calcPrice && (library as Library);
}
