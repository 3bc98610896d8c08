/**
 * OpenCode's stream names no model and leaves out subagents, and its database has both. This gives
 * them as more lines of the stream. Of the calls' outputs, only the end that says how one ended is kept.
 */
export const STORED_LINES_QUERY = `
WITH RECURSIVE family(id) AS (
  SELECT '{id}' UNION SELECT session.id FROM session JOIN family ON session.parent_id = family.id
)
SELECT id, time_updated AS changedMs, json_object(
  'type', 'stored_model', 'sessionID', session_id,
  'model', data ->> '$.modelID', 'provider', data ->> '$.providerID'
) AS record
FROM message
WHERE session_id = '{id}' AND time_updated >= {sinceMs} AND data ->> '$.role' = 'assistant'
UNION ALL
SELECT part.id, part.time_updated, json_object(
  'type', 'stored_part', 'sessionID', '{id}', 'agentID', part.session_id, 'timestamp', part.time_updated,
  'model', message.data ->> '$.modelID', 'provider', message.data ->> '$.providerID',
  'part', json_set(json_replace(json_remove(part.data, '$.state.metadata.output'),
    '$.state.output', substr(part.data ->> '$.state.output', -300)), '$.id', part.id)
)
FROM part JOIN message ON message.id = part.message_id
WHERE part.session_id IN family AND part.session_id != '{id}' AND part.time_updated >= {sinceMs}
  AND (part.data ->> '$.type' = 'step-finish' OR part.data ->> '$.state.status' IN ('completed', 'error'))
ORDER BY changedMs`.replace(/\s+/g, ' ');
