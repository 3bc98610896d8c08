import { expect, test } from '@jest/globals';
import { describeNeeding, runTidepet } from '@tidepet/test-support';
import { capturesOf } from '@tidepet/test-support/captures';

const AGENTS = ['claude', 'codex', 'copilot', 'gemini', 'opencode', 'pi', 'qwen'];
const STREAM_OR_SESSION = /^stream2?\.jsonl$|^session\/(?!.*(subagents|sqlite-)).*\.jsonl$/;

async function figuresOf(path) {
  const summary = JSON.parse((await runTidepet(['info', path, '--json'])).stdout);
  return [
    summary.format,
    summary.outcome,
    `${summary.durationMs} ms`,
    `${summary.turns} turns`,
    `${summary.toolCalls}/${summary.failedToolCalls}/${summary.declinedToolCalls} calls`,
    `${summary.usage?.totalTokens} tokens`,
    summary.stateHash,
  ].join(', ');
}

describeNeeding(['../shared'], 'the captures of real agents', () => {
  // Update a snapshot only to mend a wrong figure, and name the fault in the commit.
  test.each(AGENTS)('%s keeps its figures and state hashes', async (agent) => {
    const figures = {};
    for (const capture of capturesOf(agent)) {
      const paths = capture.paths(STREAM_OR_SESSION);
      figures[capture.scenario] = await Promise.all(paths.map(figuresOf));
    }
    expect(figures).toMatchSnapshot();
  });
});
