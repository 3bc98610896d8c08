import {
  retryFact,
  type FactOptions,
  type RunClues,
  type RunRecord,
  type TurnEnding,
  type Work,
  type WorkSink,
} from '@tidepet/plugin-api';
import {
  API_ERROR,
  endingOfApiError,
  fieldsOf,
  hookSource,
  MAIN_AGENT,
  parseJson,
  setOf,
  SUCCEEDED,
  textOf,
  toolNames,
  type Fields,
  type HookSession,
} from '../kit/index.js';
import { copilotCall, outcomeOfError, outcomeOfSuccess } from './calls.js';
import { COPILOT_TOOL_TABLE } from './tools.js';

/** A payload does not name its event. The first of these fields that it has tells which it is. */
const EVENTS_BY_FIELD = [
  ['errorContext', 'errorOccurred'],
  ['toolResult', 'postToolUse'],
  ['reason', 'sessionEnd'],
  ['error', 'postToolUseFailure'],
  ['toolArgs', 'preToolUse'],
  ['notification_type', 'notification'],
  ['stopReason', 'agentStop'],
  ['agentName', 'subagentStart'],
  ['prompt', 'userPromptSubmitted'],
  ['source', 'sessionStart'],
] as const;
const ASKING_NOTIFICATIONS = setOf('permission_prompt elicitation_dialog');
const AFTER_A_REQUEST = setOf('errorOccurred preToolUse agentStop');

function nameOf(event: Fields): (typeof EVENTS_BY_FIELD)[number][1] | undefined {
  return EVENTS_BY_FIELD.find(([field]) => field in event)?.[1];
}

/** Older releases give the arguments as JSON text. */
function callOf({ toolName, toolArgs, agentId }: Fields): Work {
  const args = typeof toolArgs === 'string' ? (parseJson(toolArgs) ?? toolArgs) : toolArgs;
  return { ...copilotCall(undefined, toolName, args), agentId: textOf(agentId) };
}

function endCall(session: HookSession, event: Fields): void {
  const { resultType, textResultForLlm } = fieldsOf(event.toolResult);
  const outcome =
    resultType === 'success'
      ? outcomeOfSuccess(event.toolName, undefined, textResultForLlm)
      : outcomeOfError(resultType);
  session.endCall(callOf(event), { outcome, output: { text: textOf(textResultForLlm) } });
}

function readEvent(session: HookSession, event: Fields, failure: TurnEnding): boolean {
  const agentId = textOf(event.agentId);
  const name = nameOf(event);
  switch (name) {
    case 'userPromptSubmitted':
      if (agentId === undefined) session.prompt();
      else session.beginTurn(agentId);
      break;
    case 'preToolUse':
      session.startCall(callOf(event));
      break;
    case 'notification':
      if (ASKING_NOTIFICATIONS.has(event.notification_type)) session.ask([() => true], agentId);
      break;
    case 'postToolUse':
    case 'postToolUseFailure':
      endCall(session, event);
      break;
    case 'subagentStart':
      if (agentId !== undefined) session.beginSubagent(agentId);
      break;
    case 'agentStop':
      // Every call that runs is reported when it ends, so any other was denied.
      if (agentId === undefined) session.completeTurn(SUCCEEDED, 'declined');
      else session.endAgent(agentId, 'declined');
      break;
    case 'sessionEnd':
      if (event.reason === 'error') session.completeTurn(failure);
      session.endSession();
  }
  return name !== undefined;
}

/** Even a final error is called `recoverable`, so a retry is known by what its agent does next. */
function retryReader(sink: WorkSink): (event: Fields, atMs: number | undefined) => void {
  const failures = sink.memory.table<FactOptions>('failures', 256);
  return (event, atMs) => {
    const agentId = textOf(event.agentId) ?? MAIN_AGENT;
    const failure = failures.get(agentId);
    if (failure && AFTER_A_REQUEST.has(nameOf(event))) sink.record(retryFact, {}, failure);
    if (event.errorContext === 'model_call') failures.set(agentId, { atMs, agentId });
    else failures.delete(agentId);
  };
}

/** A subagent's events may have its own id as their session's. */
function clues(record: unknown): RunClues {
  const event = fieldsOf(record);
  if (event.agentId !== undefined) return {};
  return {
    runId: textOf(event.sessionId),
    sessionPath: textOf(event.transcriptPath),
    workingFolder: textOf(event.cwd),
    endsSession: nameOf(event) === 'sessionEnd',
  };
}

/** A subagent may start another, which names only its own parent. */
function splitRuns(record: unknown): RunRecord[] {
  const { sessionId, agentId, parentAgentId } = fieldsOf(record);
  const parentRunId = textOf(parentAgentId);
  const runId = textOf(parentRunId === undefined ? sessionId : agentId);
  if (runId === undefined) return [];
  return [parentRunId === undefined ? { runId, record } : { runId, parentRunId, record }];
}

export const copilotHooks = hookSource({
  name: 'copilot-hooks',
  builtInTools: toolNames(COPILOT_TOOL_TABLE),
  counted: ['retries'],
  clues,
  splitRuns,
  recognises(event) {
    const hasEnvelope = 'sessionId' in event && 'cwd' in event && !('type' in event);
    return hasEnvelope && typeof event.timestamp === 'number' && nameOf(event) !== undefined;
  },
  createEventReader(session, sink) {
    const readRetry = retryReader(sink);
    const last = sink.memory.keep('last-error', { ending: API_ERROR });
    return (event) => {
      if (event.errorContext === 'model_call')
        last.ending = endingOfApiError(fieldsOf(event.error).message ?? event.error);
      readRetry(event, session.atMs);
      return readEvent(session, event, last.ending);
    };
  },
});
