import { bytesOfBase64 } from '@tidepet/client/internal';
import { protobufCodec } from '@tidepet/codec-protobuf';
import type { LogFrame } from '@tidepet/log';
import {
  REPORT_DATA_ID,
  summaryIdOf,
  type PackedLog,
  type ReportData,
  type ReportPet,
} from '@tidepet/report/internal/page';
import { Page } from '../page/page.js';
import { openFrames } from '../pets/memoryLog.js';
import type { Pet } from '../pets/pet.js';
import '../styles/index.css';

async function unpack(log: PackedLog): Promise<LogFrame[]> {
  const packed = new Blob([bytesOfBase64(log.gzip)]).stream();
  const unpacked = new Response(packed.pipeThrough(new DecompressionStream('gzip')));
  const bytes = new Uint8Array(await unpacked.arrayBuffer());
  let end = 0;
  return log.frames.map(([kind, tick, byteCount]): LogFrame => {
    end += byteCount;
    return { kind, tick, bytes: bytes.subarray(end - byteCount, end) };
  });
}

function petOf({ title, caption, errors, durationMs, log }: ReportPet, index: number): Pet {
  const section = document.getElementById(summaryIdOf(index));
  const [answers, details] = [
    section?.querySelector('.answers'),
    section?.querySelector('.summary'),
  ];
  const summary = answers && details ? { answers, details } : undefined;
  return {
    id: String(index + 1),
    title,
    caption,
    errors,
    look: errors > 0 ? 'error' : 'rest',
    open: async () => ({ reader: await openFrames(await unpack(log)), summary, durationMs }),
  };
}

async function play({ pets, skin }: ReportData): Promise<void> {
  // The summaries are taken from the document before the page replaces it.
  const listed = pets.map(petOf);
  const [first] = listed;
  if (first === undefined) return;
  const page = new Page({ codecs: [protobufCodec] });
  if (skin !== undefined) await page.offerSkins([skin]);
  page.setPets(listed);
  if (!(await page.followLink())) await page.show(first);
}

void play(JSON.parse(document.getElementById(REPORT_DATA_ID)?.textContent ?? '') as ReportData);
