import { RELAY_SCRIPT } from '../kit/index.js';

/** It only listens to OpenCode's events, so it cannot change a call. It passes on no text but a command's output. */
export const OPENCODE_PLUGIN = `${RELAY_SCRIPT}
const WHOLE_EVENTS = ['session.compacted', 'permission.asked', 'permission.replied'];
const parentIds = new Map();
const models = new Map();
const runningCalls = new Set();
const busySessions = new Set();

function briefPart({ text, ...part }) {
  if (part.type !== 'tool') return ['step-start', 'step-finish'].includes(part.type) || part.time?.end ? part : undefined;
  const { status, input, time, error, output, metadata = {} } = part.state;
  // A call that runs is told of again with each piece of its output.
  if (status === 'pending' || (status === 'running' && runningCalls.has(part.id))) return undefined;
  if (status === 'running') runningCalls.add(part.id);
  else runningCalls.delete(part.id);
  const { exit, sessionId } = metadata;
  const ending = exit === undefined ? undefined : output;
  return { ...part, state: { status, input, time, error, output: ending, metadata: { exit, sessionId } } };
}

// A session says again that it is busy before every request.
function isNews(id, { type }) {
  const isRepeat = type === 'busy' && busySessions.has(id);
  if (type === 'idle') busySessions.delete(id);
  else busySessions.add(id);
  return !isRepeat;
}

function fieldsOf(type, { info, part, error, ...rest }) {
  if (type === 'session.status') return isNews(rest.sessionID, rest.status) && rest;
  if (type.startsWith('session.') && info?.parentID) parentIds.set(info.id, info.parentID);
  if (type === 'message.updated' && info.modelID) models.set(info.sessionID, { model: info.modelID, provider: info.providerID });
  if (type === 'session.error') return { error: { name: error?.name, data: { statusCode: error?.data?.statusCode, message: error?.data?.message } } };
  if (type !== 'message.part.updated') return WHOLE_EVENTS.includes(type) && rest;
  const brief = briefPart(part);
  return brief && { part: brief, ...models.get(part.sessionID) };
}

function mainSessionOf(id) {
  return parentIds.has(id) ? mainSessionOf(parentIds.get(id)) : id;
}

export const TidepetPlugin = async ({ directory }) => ({
  async event({ event: { type, properties } }) {
    try {
      const fields = fieldsOf(type, properties);
      const id = properties.sessionID ?? properties.part?.sessionID;
      if (!fields || !id) return;
      const agent = parentIds.has(id) && { agent_id: id };
      send({ opencode_event: type, session_id: mainSessionOf(id), ...agent, cwd: directory, ...fields });
    } catch {}
  },
  async dispose() {
    closePipe();
  },
});
`;
