import { describeError, isRecord, PetError } from '@tidepet/core';
import { checkSkin, whale } from '@tidepet/dots';
import { PLUGIN_API_VERSION, type Plugin } from './plugin.js';

/** Each list that a plugin may offer, and what one of its parts is called. */
export const PART_KINDS = {
  sources: 'source',
  codecs: 'codec',
  stores: 'store',
  renderers: 'renderer',
  audioBackends: 'audio backend',
  skins: 'skin',
} as const;

export type PartKind = keyof typeof PART_KINDS;

const METHODS: Readonly<Record<PartKind, readonly string[]>> = {
  sources: ['recognises', 'createReader'],
  codecs: ['encode', 'decode'],
  stores: ['openStore', 'locate'],
  renderers: ['create'],
  audioBackends: ['create'],
  skins: [],
};

const LISTS = [...Object.keys(PART_KINDS), 'facts', 'projections'];
const CALLBACKS = ['react', 'connect', 'close'];

const PART_NAME = /^[a-z0-9][a-z0-9-]{0,63}$/;
const SHAPE_REMEDY =
  'Export { name, apiVersion: 1, codecs: […] } or the like; see the plugins page of the manual.';

export function pluginError(code: string, name: string, check: string, remedy: string): PetError {
  return new PetError({ code, message: `The plugin ${name} cannot be loaded.`, check, remedy });
}

function partFault(kind: PartKind, part: unknown): string | undefined {
  if (!isRecord(part)) return 'it must be an object';
  if (typeof part.name !== 'string' || !PART_NAME.test(part.name)) {
    return 'its name must be lower-case letters, digits and hyphens';
  }
  const missing = METHODS[kind].find((method) => typeof part[method] !== 'function');
  if (missing !== undefined) return `it has no function ${missing}()`;
  if (kind === 'stores' && typeof part.scheme !== 'string') return 'it has no scheme';
  try {
    // Checking the whale would draw it, which most commands never need.
    if (kind === 'skins' && part !== (whale as unknown)) checkSkin(part);
    return undefined;
  } catch (error) {
    return (error instanceof PetError && error.check) || describeError(error);
  }
}

function factFault(fact: unknown): string | undefined {
  const isDefinition = isRecord(fact) && typeof fact.kind === 'string' && isRecord(fact.fields);
  return isDefinition ? undefined : 'it must come from defineFact()';
}

function projectionFault(projection: unknown): string | undefined {
  if (!isRecord(projection)) return 'it must be an object';
  if (typeof projection.name !== 'string' || projection.name === '') return 'it has no name';
  const missing = ['initial', 'evolve'].find((method) => typeof projection[method] !== 'function');
  return missing && `it has no function ${missing}()`;
}

function itemFault(list: string, item: unknown): string | undefined {
  if (list === 'facts') return factFault(item);
  return list === 'projections' ? projectionFault(item) : partFault(list as PartKind, item);
}

function shapeFault(plugin: Record<string, unknown>): string | undefined {
  for (const list of LISTS) {
    const items = plugin[list] ?? [];
    if (!Array.isArray(items)) return `${list} must be a list.`;
    for (const [index, item] of items.entries()) {
      const fault = itemFault(list, item);
      if (fault !== undefined) return `${list}[${index}]: ${fault}`;
    }
  }
  const offered = [...LISTS, ...CALLBACKS].filter((member) => plugin[member] !== undefined);
  if (offered.length === 0) return `It offers none of: ${[...LISTS, ...CALLBACKS].join(', ')}.`;
  const bad = CALLBACKS.find(
    (name) => offered.includes(name) && typeof plugin[name] !== 'function',
  );
  return bad && `${bad} must be a function.`;
}

export function checkPlugin(value: unknown): Plugin {
  if (typeof value === 'function') {
    const remedy = 'Call it with its options, and give the plugin that it makes.';
    throw pluginError('plugin-shape', '(unnamed)', 'It is a function.', remedy);
  }
  if (!isRecord(value) || typeof value.name !== 'string' || value.name === '') {
    throw pluginError(
      'plugin-shape',
      '(unnamed)',
      'It must be an object with a name.',
      SHAPE_REMEDY,
    );
  }
  if (value.apiVersion !== PLUGIN_API_VERSION) {
    const check = `It has apiVersion ${String(value.apiVersion)}; this Tidepet has ${PLUGIN_API_VERSION}.`;
    const remedy = 'Use a release of the plugin that is made for this API version.';
    throw pluginError('plugin-version', value.name, check, remedy);
  }
  const fault = shapeFault(value);
  if (fault !== undefined) throw pluginError('plugin-shape', value.name, fault, SHAPE_REMEDY);
  return value as unknown as Plugin;
}
