import type { LogEvent } from '@tidepet/core';
import { usageFact, type Tokens } from '@tidepet/plugin-api';

const COUNTS = ['inputTokens', 'outputTokens', 'cacheReadTokens', 'cacheWriteTokens'] as const;

export interface Reply {
  readonly key: string;
  readonly agentId: string;
  readonly model: string;
  readonly atMs: number;
  readonly tokens: Record<keyof Tokens, number>;
}

/** Takes each negative count out of the latest replies that have some, so the sum stays the same. */
function settle(replies: readonly Reply[], count: keyof Tokens): void {
  let owed = 0;
  for (const { tokens } of replies) owed += Math.max(0, -tokens[count]);
  for (const { tokens } of [...replies].reverse()) {
    const own = Math.max(0, tokens[count]);
    const taken = Math.min(own, owed);
    tokens[count] = own - taken;
    owed -= taken;
  }
}

/** Adds up a log's steps of usage by reply. A step may be negative, and a span's count may not. */
export class Replies {
  readonly #byModel = new Map<string, Map<string, Reply>>();

  add(event: LogEvent): void {
    if (!usageFact.is(event)) return;
    const { atMs, agentId = '', data } = event;
    const { model } = data;
    const key = `${model} ${agentId} ${data.reply ?? atMs}`;
    const replies = this.#byModel.get(model) ?? new Map<string, Reply>();
    const none = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 };
    const reply = replies.get(key) ?? { key, agentId, model, atMs, tokens: none };
    for (const count of COUNTS) reply.tokens[count] += data[count];
    this.#byModel.set(model, replies.set(key, reply));
  }

  settled(): Reply[] {
    return [...this.#byModel.values()].flatMap((ofModel) => {
      const replies = [...ofModel.values()];
      for (const count of COUNTS) settle(replies, count);
      return replies.filter(({ tokens }) => COUNTS.some((count) => tokens[count] > 0));
    });
  }
}
