import { ACTIVITIES, CHANNELS, OUTCOMES, VERDICTS, type FactValue } from '@tidepet/core';
import { ROUTES, TURN_REASONS, turnEndedFact, type Work } from '@tidepet/plugin-api';
import { fingerprint } from '../fingerprint.js';
import { isMarked, marked, type Hashes } from '../hashes.js';
import { loopNameOf, isPublicTool } from '../scrub.js';

export type StateFields = Record<string, FactValue>;

/** The first part of the name of every field that holds a part of the value. */
const ROOT = 'v';
const SEPARATOR = '_';
/** The allow-list. Any other string is stored as a hash. */
const WORDS = new Set<string>([
  '',
  ...ACTIVITIES,
  ...VERDICTS,
  ...CHANNELS,
  ...OUTCOMES,
  ...ROUTES,
  ...TURN_REASONS,
  ...(turnEndedFact.optionalFields.apiError ?? []),
  ...(turnEndedFact.fields.outcome ?? []),
]);

/** Turns a value into the fields of a fact, with nothing private left in them. */
export class StateEncoder {
  readonly #hashes: Hashes;
  readonly #builtInTools: readonly string[] | undefined;

  constructor(hashes: Hashes, builtInTools: readonly string[] | undefined) {
    this.#hashes = hashes;
    this.#builtInTools = builtInTools;
  }

  /** Each string gets the hash that it would have in a span. */
  hashed<Fields extends Partial<Work>>(work: Fields): Fields {
    const { id, agentId, channel, toolName, details, loopName } = work;
    const hashes = this.#hashes;
    const hashed: { -readonly [Key in keyof Work]?: Work[Key] } = { ...work };
    if (id !== undefined) hashed.id = marked(hashes.spanId(String(id)));
    if (agentId !== undefined) hashed.agentId = marked(hashes.agentId(String(agentId)));
    if (toolName !== undefined && !isPublicTool(this.#builtInTools, toolName)) {
      hashed.toolName = marked(hashes.name(toolName));
    }
    if (details !== undefined && !isMarked(details)) {
      hashed.details = marked(hashes.name(String(fingerprint(details))));
    }
    const isNamed = channel !== undefined && (toolName !== undefined || details !== undefined);
    if (isNamed || loopName !== undefined) {
      hashed.loopName = marked(hashes.name(loopNameOf(work as Work)));
    }
    return hashed as Fields;
  }

  /** Undefined and infinite values are left out. */
  encode(value: unknown, name = ROOT, fields: StateFields = {}): StateFields {
    if (typeof value === 'string') {
      const isPublic = WORDS.has(value) || isPublicTool(this.#builtInTools, value);
      fields[name] = isPublic ? value : marked(this.#hashes.spanId(value));
    } else if (typeof value === 'boolean' || Number.isFinite(value)) {
      fields[name] = value as FactValue;
    } else if (typeof value === 'object' && value !== null) {
      const parts = Object.entries(Array.isArray(value) ? value : this.hashed(value));
      for (const [key, part] of parts) this.encode(part, name + SEPARATOR + key, fields);
    }
    return fields;
  }
}

export function decodeState(fields: Readonly<StateFields>): unknown {
  const holder: Record<string, unknown> = Object.create(null) as Record<string, unknown>;
  for (const [name, value] of Object.entries(fields)) {
    const [root = '', ...keys] = name.split(SEPARATOR);
    let parent = holder;
    let key = root;
    for (const next of keys) {
      if (!Object.hasOwn(parent, key)) parent[key] = /^\d/.test(next) ? [] : {};
      parent = Object(parent[key]) as Record<string, unknown>;
      key = next;
    }
    parent[key] = value;
  }
  return holder[ROOT] ?? {};
}
