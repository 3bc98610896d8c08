import type { Outcome } from '@tidepet/core';
import type { TurnEnding } from '@tidepet/plugin-api';
import { AGENT_ERROR, endingOfApiError, firstTextOf, setOf } from '../kit/index.js';

const REFUSED_CATEGORIES = setOf('permission_denied cancelled');
/** Only the first line is read, so that output which quotes a refusal is still a failure. */
const REFUSAL =
  /^(?:Error: |\w+ failed: )?(?:Failed to authorize tool execution|Tool execution cancelled|Tool '[^'\n]*' was denied|.{0,200}\bdenied by user)/;

/** CodeWhale does not say whether an error came from the model's API, so its words decide. */
export function endingOfError(message: unknown): TurnEnding {
  const ending = endingOfApiError(message);
  return ending.reason === 'api-error' && ending.apiError === undefined ? AGENT_ERROR : ending;
}

/** Tells a refusal from a fault: by CodeWhale's own category, or by its words when there is none. */
export function outcomeOfError(category: unknown, message: unknown): Outcome {
  const isRefused =
    typeof category === 'string'
      ? REFUSED_CATEGORIES.has(category)
      : REFUSAL.test(firstTextOf(message));
  return isRefused ? 'declined' : 'failed';
}
