import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CCUSAGE, ccusageArguments } from '../harness/ccusage.js';
import { Command } from '../harness/command.js';
import { ratioToPeer, type Result } from '../harness/result.js';
import { scratchDirectory } from '../harness/scratch.js';
import { atEachSize, runsAt, type Sized } from '../harness/size.js';
import { medianMsOfEach } from '../harness/timing.js';
import { ClaudeHistory } from '../workload/transcripts.js';

const SESSION_COUNT = 200;
const SESSION_BYTES = 950_000;
const FIRST = '`runs` over 200 transcripts, 190 MB in all, first time';
const AGAIN = '`runs` over them again, with nothing changed';
const GROWN = '`runs` over them again, with one file grown';

function writeSessions(count: number): ClaudeHistory {
  const history = new ClaudeHistory();
  for (let session = 0, writtenBytes = 0; session < count; session++) {
    const path = history.append(session, (session + 1) * SESSION_BYTES - writtenBytes);
    writtenBytes += statSync(path).size;
  }
  return history;
}

async function measureAt(scale: number): Promise<Sized> {
  const count = SESSION_COUNT * scale;
  const history = writeSessions(count);
  const cache = join(scratchDirectory(), 'cache');
  const command = new Command({ CLAUDE_CONFIG_DIR: history.home, XDG_CACHE_HOME: cache });
  const peerArguments = ccusageArguments();
  const list = (): void => {
    const { totals } = JSON.parse(command.run('runs', history.projects, '--json'));
    if (totals.runs !== count || totals.unreadable > 0) throw new Error('Some runs were not read.');
  };
  const { first, again, grown, peer } = await medianMsOfEach(
    {
      first() {
        rmSync(cache, { recursive: true, force: true });
        list();
      },
      again: list,
      grown() {
        history.append(count - 1, 1);
        list();
      },
      peer: () => command.node(...peerArguments),
    },
    runsAt(scale),
  );
  const ccusage = { name: CCUSAGE, ms: peer };
  return {
    results: [
      ratioToPeer(FIRST, first, ccusage, { atMost: 3 }),
      ratioToPeer(AGAIN, again, ccusage, { atMost: 0.5 }),
      ratioToPeer(GROWN, grown, ccusage, { atMost: 0.5 }),
    ],
    timesMs: { [FIRST]: first, [AGAIN]: again, [GROWN]: grown },
  };
}

export function measure(): Promise<Result[]> {
  return atEachSize(measureAt);
}
