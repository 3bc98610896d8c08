import { jsonCodec } from '@tidepet/codec-json';
import { createLiveInput } from '@tidepet/intake';
import { createMemoryStore, openLog } from '@tidepet/log';
import { eventsOf, openRecorder, summarise, VirtualClock } from '@tidepet/runtime';
import { jsonLines } from '@tidepet/test-support/agents';
import { sources } from './read.js';

/** A live recorder on a virtual clock, fed as `run` feeds it. */
export async function live(epochMs = Date.UTC(2026, 0, 5, 11)) {
  const clock = new VirtualClock({ epochMs });
  const log = { store: createMemoryStore(), name: 'live' };
  const recorder = await openRecorder({ ...log, codec: jsonCodec, format: 'test', clock });
  const input = createLiveInput({ sources, onRecord: recorder.record.bind(recorder) });
  const stored = async () => eventsOf(await openLog({ ...log, codecs: [jsonCodec] }));
  return {
    input,
    recorder,
    async send(record, thenSeconds = 1) {
      input.write(Buffer.from(jsonLines([record])));
      await clock.advance(thenSeconds * 1000);
    },
    async close() {
      input.end();
      await recorder.close();
      return summarise(await stored());
    },
    async events() {
      const events = [];
      for await (const batch of await stored()) events.push(...batch);
      return events;
    },
  };
}
