import type { Plugin, Source } from '@tidepet/runtime';
import type { OwnCommands } from './activities/classify.js';
import { withActivities } from './activities/withActivities.js';
import { claudeHooks } from './claude/hooks.js';
import { claudeProfile } from './claude/profile.js';
import { claudeStreamJson } from './claude/streamJson.js';
import { claudeTranscript } from './claude/transcript.js';
import { codewhaleExec } from './codewhale/exec.js';
import { codewhaleJournal } from './codewhale/journal.js';
import { codewhaleSession } from './codewhale/session.js';
import { codexExecJson } from './codex/execJson.js';
import { codexHooks } from './codex/hooks.js';
import { codexProfile } from './codex/profile.js';
import { codexRollout } from './codex/rollout.js';
import { copilotSession, copilotStream } from './copilot/events.js';
import { copilotHooks } from './copilot/hooks.js';
import { eventV1 } from './event-v1/eventV1.js';
import { geminiHooks } from './gemini/hooks.js';
import { geminiProfile } from './gemini/profile.js';
import { geminiSession } from './gemini/session.js';
import { geminiStreamJson } from './gemini/streamJson.js';
import { opencodeExport } from './opencode/export.js';
import { opencodeHooks } from './opencode/hooks.js';
import { opencodeProfile } from './opencode/profile.js';
import { opencodeStream } from './opencode/stream.js';
import { otlpJson, otlpProtobuf } from './otlp/otlpSources.js';
import { piHooks } from './pi/hooks.js';
import { piProfile } from './pi/profile.js';
import { piSession } from './pi/session.js';
import { piStream } from './pi/stream.js';
import { qwenHooks } from './qwen/hooks.js';
import { qwenSession } from './qwen/session.js';
import { qwenStream } from './qwen/stream.js';

/** Every built-in source, with any commands of the user's own. */
export function sourcesPlugin(commands?: OwnCommands): Plugin {
  const agents: Source[] = [
    claudeTranscript,
    { ...claudeStreamJson, agent: claudeProfile },
    claudeHooks,
    { ...codexExecJson, agent: codexProfile },
    codexRollout,
    codexHooks,
    { ...geminiStreamJson, agent: geminiProfile },
    geminiSession,
    geminiHooks,
    copilotStream,
    copilotSession,
    copilotHooks,
    qwenStream,
    qwenSession,
    qwenHooks,
    { ...opencodeStream, agent: opencodeProfile },
    opencodeExport,
    opencodeHooks,
    { ...piStream, agent: piProfile },
    piSession,
    piHooks,
    otlpJson,
    otlpProtobuf,
    codewhaleJournal,
    codewhaleSession,
    codewhaleExec,
  ];
  const sources = [...agents.map((source) => withActivities(source, commands)), eventV1];
  return { name: 'sources', apiVersion: 1, sources };
}

export const plugin = /* @__PURE__ */ sourcesPlugin();
