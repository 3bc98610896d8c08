import { isRecord, PetError } from '@tidepet/core';
import { checkPlugin, PART_KINDS, pluginError } from './checkPlugin.js';
/** A checked set of plugins, and the parts that they offer. */
export class PluginHost {
    plugins;
    /** Each value is a plugin, or a module that exports one as its default or as `plugin`. */
    constructor(values) {
        this.plugins = values.map((value) => checkPlugin(pluginOfModule(value)));
        this.#refuseDuplicates();
    }
    /** Each once, though several plugins may list it. */
    get projections() {
        return [...new Set(this.plugins.flatMap((plugin) => plugin.projections ?? []))];
    }
    all(kind) {
        return this.plugins.flatMap((plugin) => [...(plugin[kind] ?? [])]);
    }
    find(kind, name) {
        const parts = this.all(kind);
        const part = parts.find((candidate) => candidate.name === name);
        if (part !== undefined)
            return part;
        const names = parts.map((candidate) => candidate.name).join(', ');
        throw new PetError({
            code: 'unknown-part',
            message: `No ${PART_KINDS[kind]} is named ${JSON.stringify(name)}.`,
            remedy: `Choose from: ${names || 'none'}. Or load its plugin with --plugin.`,
        });
    }
    #refuseDuplicates() {
        const owners = new Map();
        const claim = (what, plugin) => {
            const owner = owners.get(what);
            owners.set(what, plugin);
            if (owner === undefined)
                return;
            const check = `The ${what} is already offered by the plugin ${owner.name}.`;
            throw pluginError('plugin-duplicate', plugin.name, check, 'Rename it, or load only one.');
        };
        const shared = new Set();
        const claimUnlessShared = (what, plugin, identity) => {
            if (!shared.has(identity))
                claim(what, plugin);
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
                for (const part of plugin[kind] ?? [])
                    claim(`${noun} ${part.name}`, plugin);
            }
        }
    }
}
/** Sees through a module's `plugin` or default export, also when CommonJS has wrapped it. */
export function pluginOfModule(value) {
    if (!isRecord(value) || 'apiVersion' in value)
        return value;
    const inner = value.plugin ?? value.default;
    return inner === undefined || inner === value ? value : pluginOfModule(inner);
}
