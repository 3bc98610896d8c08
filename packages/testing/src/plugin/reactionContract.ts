import { describeError, type FactEvent, type LogEvent, type PetError } from '@tidepet/core';
import { createMemoryStore, type Store } from '@tidepet/log';
import { checkPlugin, openRecorder, VirtualClock, type Plugin } from '@tidepet/runtime';
import { check, checkEqual, contractCase, type ContractCase } from '../contract.js';
import { eventsIn, plainCodec, recordSampleWork } from './sampleRun.js';

interface Trial {
  readonly store?: Store;
  readonly hasWork?: boolean;
  readonly stopAgent?: (reason: string) => void;
}

/** Records one run beside the plugin, and fails if that gives a warning. */
async function record(plugin: Plugin, trial: Trial = {}): Promise<LogEvent[]> {
  const { store = createMemoryStore(), hasWork = true, stopAgent } = trial;
  const clock = new VirtualClock();
  const warnings: PetError[] = [];
  const log = { store, name: 'sample' };
  const recorder = await openRecorder({
    ...log,
    codec: plainCodec,
    resumeCodecs: [plainCodec],
    format: 'live',
    salt: new Uint8Array(1),
    plugins: [checkPlugin(plugin)],
    onWarning: (warning) => warnings.push(warning),
    clock,
    stopAgent,
  });
  if (hasWork) await recordSampleWork(recorder, clock);
  await recorder.close();
  const failure = warnings.find(({ code }) => code === 'output-detached');
  check(failure === undefined, describeError(failure));
  return eventsIn(log);
}

function isForeign({ kind }: FactEvent): boolean {
  return kind.startsWith('tidepet.') || kind.startsWith('contract.');
}

/** What every plugin with `react` must do. It is really called, so give it no real receiver. */
export function reactionContract(plugin: Plugin): ContractCase[] {
  return [
    contractCase('reacts to a whole run, with and without an agent to stop', async () => {
      check(plugin.react !== undefined, 'the plugin has no react()');
      await record(plugin);
      await record(plugin, { stopAgent: () => undefined });
    }),
    contractCase('takes a run with no work', async () => {
      await record(plugin, { hasWork: false });
    }),
    contractCase('takes a log that is resumed', async () => {
      const store = createMemoryStore();
      await record(plugin, { store });
      await record(plugin, { store });
    }),
    contractCase('keeps no state from one run to the next, as a daemon has many', async () => {
      checkEqual(await record(plugin), await record(plugin), 'log');
    }),
    contractCase('lists each kind of fact that it records', async () => {
      const listed = plugin.facts?.map(({ kind }) => kind) ?? [];
      for (const event of await record(plugin)) {
        if (event.type !== 'fact' || isForeign(event)) continue;
        check(listed.includes(event.kind), `${event.kind} is not under facts`);
      }
    }),
  ];
}
