import { NO_USAGE, OTHER_MODEL, type PricedModel, type UsageSum } from '@tidepet/projections';
import { contextOf } from './amounts.js';

/** Past this many, the oldest are forgotten, and a repeat of one would count again. */
const MAX_REPLIES = 200_000;

/** What is stored of one reply of a model. */
export interface Reply {
  /** The hash of the first route to tell of it, with that route's id for it. */
  readonly key: string;
  /** The hashes of the routes that have told of it. */
  readonly routes: string[];
  /** Which of the agent's totals include it, counted from 0. They may be yet to come. */
  readonly totalsIndex: number;
  model: string;
  /** Its model with its provider, tier and price. A restored reply has none until it is repeated. */
  priced: PricedModel | undefined;
  /** The agent's own words for these, since one route may give the name and another the tier. */
  modelName: string | undefined;
  provider: string | undefined;
  tier: string | undefined;
  hourCacheWriteTokens: number | undefined;
  /** Hashed, and empty for the main agent. */
  agentId: string;
  sum: UsageSum;
  isPartial: boolean;
}

/** One route's word on a reply. */
export interface Told {
  readonly key: string;
  readonly id: string;
  readonly route: string;
  readonly sum: UsageSum;
  readonly isPartial: boolean;
}

function canBe(reply: Reply, told: Told): boolean {
  return reply.isPartial || told.isPartial || reply.sum.outputTokens === told.sum.outputTokens;
}

export function newReply(key: string, route: string, totalsIndex: number): Reply {
  return {
    key,
    routes: [route],
    totalsIndex,
    model: OTHER_MODEL,
    priced: undefined,
    modelName: undefined,
    provider: undefined,
    tier: undefined,
    hourCacheWriteTokens: undefined,
    agentId: '',
    sum: NO_USAGE,
    isPartial: true,
  };
}

/**
 * Knows a reply that is told of again. Routes seldom share an id for it, but they agree on its
 * counts. So a route's first reply with some counts is another route's first with those counts.
 */
export class Replies {
  readonly #byKey = new Map<string, Reply>();
  /** By the id that its first route gave it, which another route may share. */
  readonly #byId = new Map<string, Reply>();
  /** By route and then by context: the replies that the route has not told of. */
  readonly #untold = new Map<string, Map<number, Reply[]>>();

  get all(): Iterable<Reply> {
    return this.#byKey.values();
  }

  withKey(key: string): Reply | undefined {
    return this.#byKey.get(key);
  }

  find(told: Told): Reply | undefined {
    const repeated = this.#byKey.get(told.key);
    if (repeated !== undefined) return repeated;
    const reply = this.#named(told) ?? this.#alike(told);
    if (reply === undefined) return undefined;
    reply.routes.push(told.route);
    this.#byKey.set(told.key, reply);
    this.#unlist(reply, told.route);
    return reply;
  }

  /** Its `sum` must be set. */
  add(reply: Reply, id?: string): void {
    if (this.#byKey.size >= MAX_REPLIES) this.#forgetOlderHalf();
    this.#byKey.set(reply.key, reply);
    if (id !== undefined) this.#byId.set(id, reply);
    for (const [route, untold] of this.#untold)
      if (!reply.routes.includes(route)) list(untold, reply);
  }

  clear(): void {
    this.#byKey.clear();
    this.#byId.clear();
    this.#untold.clear();
  }

  #named(told: Told): Reply | undefined {
    const reply = this.#byId.get(told.id);
    if (reply === undefined || reply.routes.includes(told.route)) return undefined;
    // One that was matched by partial counts may have been taken for its twin.
    return reply.routes.length === 1 || canBe(reply, told) ? reply : undefined;
  }

  #alike(told: Told): Reply | undefined {
    const alike = this.#untoldBy(told.route).get(contextOf(told.sum)) ?? [];
    const isEqual = (reply: Reply): boolean => reply.sum.outputTokens === told.sum.outputTokens;
    return alike.find(isEqual) ?? alike.find((reply) => canBe(reply, told));
  }

  #untoldBy(route: string): Map<number, Reply[]> {
    const known = this.#untold.get(route);
    if (known !== undefined) return known;
    const untold = new Map<number, Reply[]>();
    for (const reply of new Set(this.all)) if (!reply.routes.includes(route)) list(untold, reply);
    this.#untold.set(route, untold);
    return untold;
  }

  #unlist(reply: Reply, route: string): void {
    const untold = this.#untoldBy(route);
    const context = contextOf(reply.sum);
    const others = untold.get(context)?.filter((other) => other !== reply) ?? [];
    if (others.length === 0) untold.delete(context);
    else untold.set(context, others);
  }

  #forgetOlderHalf(): void {
    for (const key of [...this.#byKey.keys()].slice(0, MAX_REPLIES / 2)) this.#byKey.delete(key);
    this.#byId.clear();
    this.#untold.clear();
  }
}

function list(untold: Map<number, Reply[]>, reply: Reply): void {
  const context = contextOf(reply.sum);
  const alike = untold.get(context) ?? [];
  alike.push(reply);
  untold.set(context, alike);
}
