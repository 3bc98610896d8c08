import type { TurnEnding } from '@tidepet/plugin-api';
import { AGENT_ERROR, API_ERROR, INTERRUPTED, SUCCEEDED } from '../shared/turnFacts.js';
import { textOf, type Fields } from '../shared/values.js';

export const MAX_TURNS: TurnEnding = { outcome: 'failed', reason: 'max-turns' };

/** What a stream's `result` line says. Older releases give no `terminal_reason`. */
export function endingOfResult(line: Fields, followsApiError: boolean): TurnEnding {
  const { subtype, is_error: isError, terminal_reason: reason } = line;
  if (textOf(reason)?.startsWith('aborted')) return INTERRUPTED;
  if (subtype === 'error_max_turns' || reason === 'max_turns') return MAX_TURNS;
  if (isError !== true && !textOf(subtype)?.startsWith('error')) return SUCCEEDED;
  return reason === 'api_error' || followsApiError ? API_ERROR : AGENT_ERROR;
}
