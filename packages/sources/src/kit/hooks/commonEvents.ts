import type { Work } from '@tidepet/runtime';
import { SUCCEEDED } from '../turnFacts.js';
import { textOf, type Fields } from '../values.js';
import { byToolAndInput } from './hookCalls.js';
import type { HookSession } from './hookSession.js';

/** The events that several agents send under the same names. Returns false for any other. */
export function readCommonEvent(
  session: HookSession,
  event: Fields,
  callOf: (event: Fields) => Work,
): boolean {
  const agentId = textOf(event.agent_id);
  switch (event.hook_event_name) {
    case 'SessionStart':
      session.beginSession();
      break;
    case 'UserPromptSubmit':
      // A subagent's prompt comes from its parent.
      if (agentId === undefined) session.prompt();
      else session.beginTurn(agentId);
      break;
    case 'PreToolUse':
      session.startCall(callOf(event));
      break;
    case 'PermissionRequest':
      session.ask(byToolAndInput(callOf(event)), agentId);
      break;
    case 'SubagentStart':
      if (agentId !== undefined) session.beginSubagent(agentId);
      break;
    case 'SubagentStop':
      if (agentId !== undefined) session.endAgent(agentId);
      break;
    case 'PreCompact':
      session.beginPause('compaction', agentId);
      break;
    case 'PostCompact':
      session.endPause('compaction');
      break;
    case 'Stop':
      session.completeTurn(SUCCEEDED);
      break;
    case 'Interrupt':
      session.interruptTurn();
      break;
    case 'SessionEnd':
      session.endSession();
      break;
    default:
      return false;
  }
  return true;
}
