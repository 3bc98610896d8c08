// An agent loop on the Vercel AI SDK, which tells a pet what it is doing.
import { generateText, stepCountIs, wrapLanguageModel } from 'ai';

const MAX_STEPS = 20;

/**
 * A step of the SDK also covers its tool calls, so a reply is timed at the model itself.
 * @param {import('tidepet').Pet} pet
 * @returns {import('ai').LanguageModelMiddleware}
 */
function reportReplies(pet) {
  return {
    specificationVersion: 'v3',
    async wrapGenerate({ doGenerate, model }) {
      const reply = pet.startReply();
      try {
        const result = await doGenerate();
        const { total = 0, cacheRead = 0, cacheWrite = 0 } = result.usage.inputTokens;
        await reply.end({
          model: model.modelId,
          provider: model.provider,
          inputTokens: total - cacheRead - cacheWrite,
          cacheReadTokens: cacheRead,
          cacheWriteTokens: cacheWrite,
          outputTokens: result.usage.outputTokens.total ?? 0,
        });
        return result;
      } catch (error) {
        await reply.end(undefined, 'failed');
        throw error;
      }
    },
  };
}

/**
 * Answers one prompt, and gives the last reply's text.
 * @param {object} options
 * @param {import('tidepet').Pet} options.pet
 * @param {Parameters<typeof wrapLanguageModel>[0]['model']} options.model
 * @param {import('ai').ToolSet} options.tools
 * @param {string} options.prompt
 * @param {(toolName: string) => Promise<boolean>} options.askPerson
 * @param {import('ai').TelemetrySettings} [options.telemetry]
 */
export async function runAgent({ pet, model, tools, prompt, askPerson, telemetry = {} }) {
  /** @type {import('ai').ModelMessage[]} */
  const messages = [{ role: 'user', content: prompt }];
  /** @type {Map<string, import('tidepet/runtime').OpenWork>} */
  const calls = new Map();

  /**
   * A call that was approved is open already when the SDK runs it.
   * @param {{ toolCallId: string, toolName: string, input: unknown }} call
   */
  function workOf({ toolCallId, toolName, input }) {
    const work =
      calls.get(toolCallId) ?? pet.startWork({ channel: 'code', toolName, details: input });
    calls.set(toolCallId, work);
    return work;
  }

  /**
   * @param {import('ai').ToolApprovalRequestOutput<import('ai').ToolSet>} request
   * @returns {Promise<import('ai').ToolApprovalResponse>}
   */
  async function answer({ approvalId, toolCall }) {
    const wait = workOf(toolCall).waitForPerson();
    const approved = await askPerson(toolCall.toolName);
    await wait.end(approved ? 'ok' : 'declined');
    if (!approved) calls.delete(toolCall.toolCallId);
    return { type: 'tool-approval-response', approvalId, approved };
  }

  /** The SDK returns when a call needs approval, and goes on once it is given the answers. */
  async function converse() {
    const result = await generateText({
      model: wrapLanguageModel({ model, middleware: reportReplies(pet) }),
      tools,
      messages,
      stopWhen: stepCountIs(MAX_STEPS),
      experimental_telemetry: telemetry,
      experimental_onToolCallStart: ({ toolCall }) => void workOf(toolCall),
      async experimental_onToolCallFinish({ toolCall, success }) {
        await workOf(toolCall).end(success ? 'ok' : 'failed');
        calls.delete(toolCall.toolCallId);
      },
    });
    const requests = result.content.filter((part) => part.type === 'tool-approval-request');
    if (requests.length === 0) return result;
    const answers = [];
    for (const request of requests) answers.push(await answer(request));
    messages.push(...result.response.messages, { role: 'tool', content: answers });
    return converse();
  }

  const turn = pet.startTurn();
  try {
    const { text, finishReason } = await converse();
    await turn.end(finishReason === 'stop' ? 'succeeded' : 'failed');
    return text;
  } catch (error) {
    await turn.end('failed');
    throw error;
  }
}
