import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeError, PetError } from '@tidepet/core';
import { checkPlugin, pluginOfModule, type Plugin } from '@tidepet/runtime';
import { moduleResolve } from 'import-meta-resolve';
import { syntaxErrorPlace } from './syntaxErrorPlace.js';

const CONDITIONS = [new Set(['node', 'import']), new Set(['node', 'require'])];
const FOLDER_ENTRIES = ['plugin.js', 'index.js', 'index.mjs'];

export interface LoadedPlugin {
  readonly plugin: Plugin;
  /** Loads it again from any folder. */
  readonly url: string;
}

function cannotLoad(specifier: string, check: string, cause?: unknown): PetError {
  return new PetError({
    code: 'plugin-load',
    message: `The plugin ${specifier} cannot be loaded.`,
    check,
    remedy: 'Give the path of a JavaScript module, or the name of an installed package.',
    cause,
  });
}

/** Looks where the user is, and then beside Tidepet, where a global install puts packages. */
function resolvePackage(name: string, directory: string): URL | undefined {
  for (const base of [pathToFileURL(join(directory, '/')), new URL(import.meta.url)]) {
    for (const conditions of CONDITIONS) {
      try {
        return moduleResolve(name, base, conditions);
      } catch {
        continue;
      }
    }
  }
  return undefined;
}

function resolvePath(path: string): URL | undefined {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found === undefined) return undefined;
  if (!found.isDirectory()) return pathToFileURL(path);
  const entry = FOLDER_ENTRIES.map((name) => join(path, name)).find((file) => existsSync(file));
  return entry === undefined ? undefined : pathToFileURL(entry);
}

function resolvePlugin(specifier: string, directory: string): URL | undefined {
  if (specifier.startsWith('file:')) return new URL(specifier);
  const path = resolve(directory, specifier);
  if (specifier.startsWith('.') || isAbsolute(specifier)) return resolvePath(path);
  const packageUrl = resolvePackage(specifier, directory);
  return packageUrl?.protocol === 'file:' ? packageUrl : resolvePath(path);
}

export async function loadPlugin(specifier: string, directory: string): Promise<LoadedPlugin> {
  const url = resolvePlugin(specifier, directory)?.href;
  if (url === undefined) throw cannotLoad(specifier, 'No such module or package was found.');
  const { importModule } = await import('./importModule.js');
  const module: unknown = await importModule(url).catch((error) => {
    throw cannotLoad(specifier, describeError(error), error).at(syntaxErrorPlace(error, url));
  });
  try {
    return { plugin: checkPlugin(pluginOfModule(module)), url };
  } catch (error) {
    throw error instanceof PetError ? error.at({ plugin: specifier }) : error;
  }
}
