import type { Plugin } from '@tidepet/runtime';
import { claudeStreamJson } from './claude/streamJson.js';
import { claudeTranscript } from './claude/transcript.js';
import { codewhaleExec } from './codewhale/exec.js';
import { codewhaleJournal } from './codewhale/journal.js';
import { codewhaleSession } from './codewhale/session.js';
import { codexExecJson } from './codex/execJson.js';
import { codexRollout } from './codex/rollout.js';
import { eventV1 } from './event-v1/eventV1.js';
import { geminiSession } from './gemini/session.js';
import { geminiStreamJson } from './gemini/streamJson.js';
import { claudeHooks, codexHooks } from './hooks/hookSources.js';
import { otlpJson, otlpProtobuf } from './otlp/otlpSources.js';

export const plugin: Plugin = {
  name: 'sources',
  apiVersion: 1,
  sources: [
    claudeTranscript,
    claudeStreamJson,
    claudeHooks,
    codexExecJson,
    codexRollout,
    codexHooks,
    geminiStreamJson,
    geminiSession,
    otlpJson,
    otlpProtobuf,
    codewhaleJournal,
    codewhaleSession,
    codewhaleExec,
    eventV1,
  ],
};
