import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeError, PetError, systemCodeOf } from '@tidepet/core';
import { checkPlugin, pluginOfModule, type Plugin } from '@tidepet/runtime';
import { moduleResolve } from 'import-meta-resolve';
import { firstValueFrom, from, throwError, timeout } from 'rxjs';
import { syntaxErrorPlace } from './syntaxErrorPlace.js';

/** A plugin that hangs must not keep an agent from starting. */
const LOAD_LIMIT_MS = 15_000;
const CONDITIONS = [new Set(['node', 'import']), new Set(['node', 'require'])];
const FOLDER_ENTRIES = ['plugin.js', 'index.js', 'index.mjs'];

export interface LoadedPlugin {
  readonly plugin: Plugin;
  /** Loads it again from any folder. */
  readonly url: string;
}

/** A module, with the options for the function that it exports. */
export interface PluginEntry {
  readonly specifier: string;
  readonly options?: Readonly<Record<string, unknown>> | undefined;
}

function cannotLoad(specifier: string, check: string, remedy: string, cause?: unknown): PetError {
  const message = `The plugin ${specifier} cannot be loaded.`;
  return new PetError({ code: 'plugin-load', message, check, remedy, cause });
}

function threw(specifier: string, error: unknown): PetError {
  if (error instanceof PetError) {
    const check = [error.message, error.check ?? []].flat().join(' ');
    return cannotLoad(specifier, check, error.remedy, error);
  }
  const remedy = /MODULE_NOT_FOUND$/.test(systemCodeOf(error) ?? '')
    ? 'Install what it imports, in its own project.'
    : 'The plugin itself failed with that error. Cure its cause, or remove the plugin.';
  return cannotLoad(specifier, describeError(error), remedy, error);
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

export function resolvePlugin(specifier: string, directory: string): string | undefined {
  if (specifier.startsWith('file:')) return specifier;
  const path = resolve(directory, specifier);
  if (specifier.startsWith('.') || isAbsolute(specifier)) return resolvePath(path)?.href;
  const packageUrl = resolvePackage(specifier, directory);
  return (packageUrl?.protocol === 'file:' ? packageUrl : resolvePath(path))?.href;
}

async function makePlugin({ specifier, options }: PluginEntry, url: string): Promise<unknown> {
  const { importModule } = await import('./importModule.js');
  const module: unknown = await importModule(url).catch((error) => {
    throw threw(specifier, error).at(syntaxErrorPlace(error, url));
  });
  const exported = pluginOfModule(module);
  if (typeof exported !== 'function') {
    if (Object.keys(options ?? {}).length === 0) return exported;
    const remedy = 'Remove the options, or export a function that makes the plugin from them.';
    throw cannotLoad(specifier, 'It is given options, and takes none.', remedy);
  }
  try {
    return await (exported as (options: object) => unknown)(options ?? {});
  } catch (error) {
    throw threw(specifier, error);
  }
}

export async function loadPlugin(entry: PluginEntry, url?: string): Promise<LoadedPlugin> {
  const { specifier } = entry;
  if (url === undefined) {
    const remedy = 'Give the path of a JavaScript module, or the name of an installed package.';
    throw cannotLoad(specifier, 'No such module or package was found.', remedy);
  }
  const tooSlow = (): PetError => {
    const check = `It was not ready after ${LOAD_LIMIT_MS / 1000} seconds.`;
    return cannotLoad(specifier, check, 'Check what it waits for, or fetch that on first use.');
  };
  const made = await firstValueFrom(
    from(makePlugin(entry, url)).pipe(
      timeout({ first: LOAD_LIMIT_MS, with: () => throwError(tooSlow) }),
    ),
  );
  try {
    return { plugin: checkPlugin(made), url };
  } catch (error) {
    throw error instanceof PetError ? error.at({ plugin: specifier }) : threw(specifier, error);
  }
}
