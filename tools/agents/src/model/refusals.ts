import type { ServerResponse } from 'node:http';

export const REFUSALS = ['auth', 'rate-limit', 'overloaded', 'quota', 'context'] as const;

export type Refusal = (typeof REFUSALS)[number];

type Answers = Record<Refusal, readonly [status: number, code: string, message: string]>;

const ANTHROPIC: Answers = {
  auth: [401, 'authentication_error', 'invalid x-api-key'],
  'rate-limit': [429, 'rate_limit_error', 'This request would exceed your rate limit.'],
  overloaded: [529, 'overloaded_error', 'Overloaded'],
  quota: [400, 'invalid_request_error', 'Your credit balance is too low to access the API.'],
  context: [400, 'invalid_request_error', 'prompt is too long: 1200000 tokens > 1000000 maximum'],
};

const OPENAI: Answers = {
  auth: [401, 'invalid_api_key', 'Incorrect API key provided.'],
  'rate-limit': [429, 'rate_limit_exceeded', 'Rate limit reached for requests.'],
  overloaded: [529, 'server_error', 'The engine is currently overloaded.'],
  quota: [429, 'insufficient_quota', 'You exceeded your current quota, please check your plan.'],
  context: [400, 'context_length_exceeded', 'Your input exceeds the context window of this model.'],
};

const GOOGLE: Answers = {
  auth: [401, 'UNAUTHENTICATED', 'Request had invalid authentication credentials.'],
  'rate-limit': [429, 'RESOURCE_EXHAUSTED', 'Resource exhausted. Please try again later.'],
  overloaded: [529, 'UNAVAILABLE', 'The model is overloaded.'],
  quota: [429, 'RESOURCE_EXHAUSTED', 'You exceeded your current quota, please check your plan.'],
  context: [400, 'INVALID_ARGUMENT', 'The input token count exceeds the maximum number of tokens.'],
};

function answerOf(path: string, refusal: Refusal): [status: number, body: object] {
  if (path.endsWith('/messages')) {
    const [status, type, message] = ANTHROPIC[refusal];
    return [status, { type: 'error', error: { type, message } }];
  }
  if (path.includes('GenerateContent')) {
    const [code, status, message] = GOOGLE[refusal];
    return [code, { error: { code, message, status } }];
  }
  const [status, code, message] = OPENAI[refusal];
  return [status, { error: { message, type: code, code } }];
}

/** Answers as the vendor of this path would, and asks that any retry comes at once. */
export function sendRefusal(response: ServerResponse, path: string, refusal: Refusal): void {
  const [status, body] = answerOf(path, refusal);
  const retry = { 'x-should-retry': 'false', 'retry-after-ms': '1', 'retry-after': '1' };
  response.writeHead(status, { 'content-type': 'application/json', ...retry });
  response.end(JSON.stringify(body));
}
