import { existsSync } from 'node:fs';
import { PetError, type PetIdentity } from '@tidepet/core';
import { whale, type Skin } from '@tidepet/dots';
import { installedPacks, skinNameOf, type InstalledPack } from '@tidepet/packs/installed';
import type { PluginHost } from '@tidepet/runtime';
import { isPackPath, type SkinSettings } from '../config/skinSettings.js';

/** Whose pet it is. */
export interface Owner {
  readonly agent?: string | null | undefined;
  readonly project?: string | null | undefined;
}

/** A pack gives way to a plugin's skin of the same name, as the exported whale does to the whale. */
function freeName(host: PluginHost, name: string): string {
  return host.all('skins').some((skin) => skin.name === name) ? `${name}-pack` : name;
}

export function packsOnShelf(host: PluginHost): InstalledPack[] {
  return installedPacks().map((pack) => ({ ...pack, name: freeName(host, pack.name) }));
}

export function hasSkin(host: PluginHost, wanted: unknown): boolean {
  return [...host.all('skins'), ...packsOnShelf(host)].some(({ name }) => name === wanted);
}

function ruleFor(
  rules: Readonly<Record<string, string>> = {},
  key?: string | null,
): string | undefined {
  return key && Object.hasOwn(rules, key) ? rules[key] : undefined;
}

/** Every skin that a command can reach: those of plugins, installed packs, and packs by their paths. */
export class SkinShelf {
  readonly #packsByPath = new Map<string, Promise<Skin>>();

  constructor(
    private readonly host: PluginHost,
    private readonly settings: SkinSettings,
  ) {}

  /** The config file's skin for all pets. */
  get usualChoice(): string | undefined {
    return this.settings.skin;
  }

  /** The config file's skins for projects and agents. */
  get ruleChoices(): string[] {
    const { projects, agents } = this.settings.skins ?? {};
    return [...new Set([...Object.values(projects ?? {}), ...Object.values(agents ?? {})])];
  }

  /** A project's skin outranks an agent's. */
  choiceFor({ agent, project }: Owner): string | undefined {
    const { projects, agents } = this.settings.skins ?? {};
    return ruleFor(projects, project) ?? ruleFor(agents, agent);
  }

  /** By a name or a path that the user gave; else the config file's; else the whale. */
  async load(choice = this.usualChoice ?? whale.name): Promise<Skin> {
    const skin = isPackPath(choice) ? undefined : await this.#installed(choice);
    if (skin !== undefined) return skin;
    if (isPackPath(choice) || existsSync(choice)) return this.#readPack(choice);
    const names = [...this.host.all('skins'), ...packsOnShelf(this.host)].map(({ name }) => name);
    throw new PetError({
      code: 'unknown-part',
      message: `No skin is named ${JSON.stringify(choice)}.`,
      remedy: `Choose from: ${names.join(', ')}. Or give a pet pack's folder or ZIP, or load a plugin with --plugin.`,
    });
  }

  /** By the name that a log or a request gives, which is never taken for a path. */
  async named(name: string): Promise<Skin | undefined> {
    const configured = [this.usualChoice ?? '', ...this.ruleChoices].filter(isPackPath);
    for (const path of new Set([...this.#packsByPath.keys(), ...configured])) {
      const pack = await this.#readPack(path).catch(() => undefined);
      if (pack?.name === name) return pack;
    }
    return this.#installed(name);
  }

  /** The skin that was asked for; else the one that the log remembers; else the config file's. */
  async forLog(
    { labels, format }: Pick<PetIdentity, 'labels' | 'format'>,
    asked: string | undefined,
    onWarning: (warning: PetError) => void,
  ): Promise<Skin> {
    if (asked !== undefined) return this.load(asked);
    const { skin: name } = labels;
    if (name === undefined) return this.load(this.choiceFor({ agent: format.split('-')[0] }));
    const skin = await this.named(name).catch((error: PetError) => onWarning(error));
    if (skin) return skin;
    onWarning(skinNotFound(name));
    return whale;
  }

  async #installed(name: string): Promise<Skin | undefined> {
    const declared = this.host.all('skins').find((skin) => skin.name === name);
    if (declared !== undefined) return declared;
    const pack = packsOnShelf(this.host).find((installed) => installed.name === skinNameOf(name));
    return pack && this.#readPack(pack.folder, pack.name);
  }

  #readPack(path: string, name?: string): Promise<Skin> {
    const read = async (): Promise<Skin> => {
      const pack = await (await import('@tidepet/packs')).readPetPack(path);
      return { ...pack, name: name ?? freeName(this.host, pack.name) };
    };
    const reading = this.#packsByPath.get(path) ?? read();
    this.#packsByPath.set(path, reading);
    return reading;
  }
}

export function skinNotFound(name: string): PetError {
  return new PetError({
    code: 'skin-not-found',
    message: `The log's skin, ${JSON.stringify(name)}, is not here, so the whale is shown.`,
    remedy: 'Install that pet pack, load its --plugin, or choose another with --skin.',
  });
}
