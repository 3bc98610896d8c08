import { serverError, type PetDirectory } from '@tidepet/server';
import { merge } from 'rxjs';

/** Shows several directories as one that is only read. Where names clash, the earlier one wins. */
export function joinDirectories(directories: readonly PetDirectory[]): PetDirectory {
  const ownerOf = (name: string): PetDirectory | undefined =>
    directories.find((directory) => directory.get(name) !== undefined);
  return {
    ready: Promise.all(directories.map(({ ready }) => ready)).then(() => undefined),
    changes$: merge(...directories.map(({ changes$ }) => changes$)),
    list: () =>
      directories.flatMap((directory) =>
        directory.list().filter(({ name }) => ownerOf(name) === directory),
      ),
    get: (name) => ownerOf(name)?.get(name),
    openReader: (name) =>
      ownerOf(name)?.openReader(name) ?? Promise.reject(serverError('pet-not-found')),
  };
}
