import type { HttpBindings } from '@hono/node-server';
import type { Context, Hono } from 'hono';
import type { Seal } from './access/sealedHooks.js';
import { serverError } from './errors.js';

export interface ServerEnv {
  Bindings: HttpBindings;
  Variables: { isOwner: boolean; seal: Seal | undefined };
}

export type App = Hono<ServerEnv>;
export type RequestContext = Context<ServerEnv>;

export function wholeNumber(text: string | undefined, what: string): number | undefined {
  if (text === undefined || text === '') return undefined;
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw serverError('invalid-request', `${what} must be a whole number, from 0.`);
}
