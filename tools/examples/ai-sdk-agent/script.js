// The SDK's mock model and three tools, so that the example needs no key. Use your own instead.
import { jsonSchema, tool } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';

const REPLY_MS = 600;
const CALL_MS = 1000;

const USAGE = {
  inputTokens: { total: 1000, noCache: 400, cacheRead: 600, cacheWrite: 0 },
  outputTokens: { total: 50, text: 50, reasoning: 0 },
};

export const TOOL_NAMES = ['search', 'migrate', 'deploy'];

/** @param {(delayMs: number) => Promise<unknown>} sleep */
export function createScript(sleep) {
  const inputSchema = jsonSchema({ type: 'object' });
  const succeed = () => sleep(CALL_MS).then(() => 'Done.');
  /** @type {() => Promise<string>} */
  const fail = () => sleep(CALL_MS).then(() => Promise.reject(new Error('The table is locked.')));
  const tools = {
    search: tool({ inputSchema, execute: succeed }),
    migrate: tool({ inputSchema, execute: fail }),
    deploy: tool({ inputSchema, execute: succeed, needsApproval: true }),
  };
  const uncalled = [...TOOL_NAMES];
  const model = new MockLanguageModelV3({
    modelId: 'gpt-4o',
    async doGenerate() {
      await sleep(REPLY_MS);
      const toolName = uncalled.shift();
      return {
        content: toolName
          ? [{ type: 'tool-call', toolCallId: toolName, toolName, input: '{}' }]
          : [{ type: 'text', text: 'That is all.' }],
        finishReason: { unified: toolName ? 'tool-calls' : 'stop', raw: undefined },
        usage: USAGE,
        warnings: [],
      };
    },
  });
  return { model, tools };
}
