import { NO_USAGE, OTHER_MODEL, type PricedModel, type UsageSum } from '@tidepet/projections';
import { contextOf } from './amounts.js';

/** Past this many, the oldest are forgotten, and a repeat of one would count again. */
const MAX_REPLIES = 200_000;

/** What is stored of one reply of a model. */
export interface Reply {
  /** The hash of the first route to report it, with that route's id for it. */
  readonly key: string;
  /** The hashes of the routes that have reported it. */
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

/** What one route reports of a reply. */
export interface RouteReport {
  readonly key: string;
  readonly id: string;
  readonly route: string;
  readonly sum: UsageSum;
  readonly isPartial: boolean;
}

function mayBeSameReply(reply: Reply, report: RouteReport): boolean {
  return reply.isPartial || report.isPartial || reply.sum.outputTokens === report.sum.outputTokens;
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
 * Recognises a reply that is reported again. Routes seldom share an id for it, but they agree on its
 * counts. So a route's first reply with some counts is another route's first with those counts.
 */
export class Replies {
  readonly #byKey = new Map<string, Reply>();
  /** By the id that its first route gave it, which another route may share. */
  readonly #byId = new Map<string, Reply>();
  /** By route and then by context: the replies that the route has not reported. */
  readonly #unreported = new Map<string, Map<number, Reply[]>>();

  get all(): Iterable<Reply> {
    return this.#byKey.values();
  }

  withKey(key: string): Reply | undefined {
    return this.#byKey.get(key);
  }

  find(report: RouteReport): Reply | undefined {
    const repeated = this.#byKey.get(report.key);
    if (repeated !== undefined) return repeated;
    const reply = this.#matchById(report) ?? this.#matchByCounts(report);
    if (reply === undefined) return undefined;
    reply.routes.push(report.route);
    this.#byKey.set(report.key, reply);
    this.#unlist(reply, report.route);
    return reply;
  }

  /** Its `sum` must be set. */
  add(reply: Reply, id?: string): void {
    if (this.#byKey.size >= MAX_REPLIES) this.#forgetOlderHalf();
    this.#byKey.set(reply.key, reply);
    if (id !== undefined) this.#byId.set(id, reply);
    for (const [route, unreported] of this.#unreported)
      if (!reply.routes.includes(route)) list(unreported, reply);
  }

  clear(): void {
    this.#byKey.clear();
    this.#byId.clear();
    this.#unreported.clear();
  }

  #matchById(report: RouteReport): Reply | undefined {
    const reply = this.#byId.get(report.id);
    if (reply === undefined || reply.routes.includes(report.route)) return undefined;
    // One that was matched by partial counts may have been taken for its twin.
    return reply.routes.length === 1 || mayBeSameReply(reply, report) ? reply : undefined;
  }

  #matchByCounts(report: RouteReport): Reply | undefined {
    const alike = this.#unreportedBy(report.route).get(contextOf(report.sum)) ?? [];
    const isEqual = (reply: Reply): boolean => reply.sum.outputTokens === report.sum.outputTokens;
    return alike.find(isEqual) ?? alike.find((reply) => mayBeSameReply(reply, report));
  }

  #unreportedBy(route: string): Map<number, Reply[]> {
    const known = this.#unreported.get(route);
    if (known !== undefined) return known;
    const unreported = new Map<number, Reply[]>();
    for (const reply of new Set(this.all))
      if (!reply.routes.includes(route)) list(unreported, reply);
    this.#unreported.set(route, unreported);
    return unreported;
  }

  #unlist(reply: Reply, route: string): void {
    const unreported = this.#unreportedBy(route);
    const context = contextOf(reply.sum);
    const others = unreported.get(context)?.filter((other) => other !== reply) ?? [];
    if (others.length === 0) unreported.delete(context);
    else unreported.set(context, others);
  }

  #forgetOlderHalf(): void {
    for (const key of [...this.#byKey.keys()].slice(0, MAX_REPLIES / 2)) this.#byKey.delete(key);
    this.#byId.clear();
    this.#unreported.clear();
  }
}

function list(unreported: Map<number, Reply[]>, reply: Reply): void {
  const context = contextOf(reply.sum);
  const alike = unreported.get(context) ?? [];
  alike.push(reply);
  unreported.set(context, alike);
}
