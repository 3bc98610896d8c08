import { isRecord, PetError } from '@tidepet/core';
import { checkPlugin, PART_KINDS, pluginError, type PartKind } from './checkPlugin.js';
import { holdPlugins } from './holdPlugins.js';
import type { Plugin } from './plugin.js';
import type { Projection } from './ports/projection.js';

export type PartOf<Kind extends PartKind> = NonNullable<Plugin[Kind]>[number];

/** A checked set of plugins, and the parts that they offer. */
export class PluginHost {
  readonly plugins: readonly Plugin[];

  /** Each value is a plugin, or a module that exports one as its default or as `plugin`. */
  constructor(values: readonly unknown[]) {
    this.plugins = values.map((value) => checkPlugin(pluginOfModule(value)));
    this.#refuseDuplicates();
  }

  /** Each once, though several plugins may list it. */
  get projections(): Projection[] {
    return [...new Set(this.plugins.flatMap((plugin) => plugin.projections ?? []))];
  }

  /** Call what it gives when done with the plugins. It closes those that no other host holds. */
  hold(onWarning: (warning: PetError) => void): () => Promise<void> {
    return holdPlugins(this.plugins, onWarning);
  }

  all<Kind extends PartKind>(kind: Kind): PartOf<Kind>[] {
    return this.plugins.flatMap((plugin): PartOf<Kind>[] => [...(plugin[kind] ?? [])]);
  }

  find<Kind extends PartKind>(kind: Kind, name: string): PartOf<Kind> {
    const parts = this.all(kind);
    const part = parts.find((candidate) => candidate.name === name);
    if (part !== undefined) return part;
    const names = parts.map((candidate) => candidate.name).join(', ');
    throw new PetError({
      code: 'unknown-part',
      message: `No ${PART_KINDS[kind]} is named ${JSON.stringify(name)}.`,
      remedy: `Choose from: ${names || 'none'}. Or load its plugin with --plugin.`,
    });
  }

  #refuseDuplicates(): void {
    const owners = new Map<string, Plugin>();
    const claim = (what: string, plugin: Plugin): void => {
      const owner = owners.get(what);
      owners.set(what, plugin);
      if (owner === undefined) return;
      const check = `The ${what} is already offered by the plugin ${owner.name}.`;
      throw pluginError('plugin-duplicate', plugin.name, check, 'Rename it, or load only one.');
    };
    const shared = new Set<unknown>();
    const claimUnlessShared = (what: string, plugin: Plugin, identity: unknown): void => {
      if (!shared.has(identity)) claim(what, plugin);
      shared.add(identity);
    };
    for (const plugin of this.plugins) {
      claim(`plugin name ${plugin.name}`, plugin);
      for (const fact of plugin.facts ?? []) {
        claimUnlessShared(`fact ${fact.kind}`, plugin, JSON.stringify(fact));
      }
      for (const projection of plugin.projections ?? []) {
        claimUnlessShared(`projection ${projection.name}`, plugin, projection);
      }
      for (const [kind, noun] of Object.entries(PART_KINDS)) {
        for (const part of plugin[kind as PartKind] ?? []) claim(`${noun} ${part.name}`, plugin);
      }
    }
  }
}

/** Sees through a module's `plugin` or default export, also when CommonJS has wrapped it. */
export function pluginOfModule(value: unknown): unknown {
  if (!isRecord(value) || 'apiVersion' in value) return value;
  const inner = value.plugin ?? value.default;
  return inner === undefined || inner === value ? value : pluginOfModule(inner);
}
