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

function shapeFault(plugin: Record<string, unknown>): string | undefined {
  const kinds = Object.keys(PART_KINDS) as PartKind[];
  for (const kind of kinds) {
    const parts = plugin[kind] ?? [];
    if (!Array.isArray(parts)) return `${kind} must be a list.`;
    for (const [index, part] of parts.entries()) {
      const fault = partFault(kind, part);
      if (fault !== undefined) return `${kind}[${index}]: ${fault}`;
    }
  }
  if (plugin.connect !== undefined) {
    return typeof plugin.connect === 'function' ? undefined : 'connect must be a function.';
  }
  const offersParts = kinds.some((kind) => plugin[kind] !== undefined);
  return offersParts ? undefined : `It offers none of: ${kinds.join(', ')}, connect.`;
}

export function checkPlugin(value: unknown): Plugin {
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
