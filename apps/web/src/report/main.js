import { bytesOfBase64 } from '@tidepet/client/internal';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { createMemoryStore, LOG_FORMAT_VERSION } from '@tidepet/log';
import { REPORT_DATA_ID, summaryIdOf, } from '@tidepet/report/internal/page';
import { formatClock } from '@tidepet/runtime';
import { Page } from '../page/page.js';
import { LOG_NAME, openReader } from '../pets/memoryLog.js';
import '../styles/index.css';
async function unpack(log) {
    const packed = new Blob([bytesOfBase64(log.gzip)]).stream();
    const unpacked = new Response(packed.pipeThrough(new DecompressionStream('gzip')));
    const bytes = new Uint8Array(await unpacked.arrayBuffer());
    let end = 0;
    const frames = log.frames.map(([kind, tick, byteCount]) => {
        end += byteCount;
        return { kind, tick, bytes: bytes.subarray(end - byteCount, end) };
    });
    const store = createMemoryStore();
    const header = { formatVersion: LOG_FORMAT_VERSION, codec: protobufCodec.name, logId: '' };
    const writer = await store.create(LOG_NAME, header);
    await writer.append(frames, 0);
    await writer.close();
    return store;
}
function petOf({ title, errors, playbackMs, log }, index) {
    const summary = document.getElementById(summaryIdOf(index)) ?? undefined;
    return {
        id: String(index + 1),
        title,
        caption: `${formatClock(playbackMs)} · ${errors} ${errors === 1 ? 'error' : 'errors'}`,
        look: errors > 0 ? 'error' : 'rest',
        open: async () => ({ reader: await openReader(await unpack(log)), summary }),
    };
}
async function play({ pets, skin }) {
    // The summaries are taken from the document before the page replaces it.
    const listed = pets.map(petOf);
    const [first] = listed;
    if (first === undefined)
        return;
    const page = new Page({ codecs: [protobufCodec] });
    if (skin !== undefined)
        page.offerSkins([skin]);
    page.setPets(listed);
    if (!(await page.followLink()))
        await page.show(first);
}
void play(JSON.parse(document.getElementById(REPORT_DATA_ID)?.textContent ?? ''));
