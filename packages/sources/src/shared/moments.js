/** Reports something that has a time and no length, such as a prompt or an error. */
export function reportMoment(sink, channel, atMs, agentId) {
    sink.whole({ channel, agentId }, { outcome: channel === 'error' ? 'failed' : 'ok', endMs: atMs });
}
