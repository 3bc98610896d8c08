import { exportRecordings } from '@tidepet/runtime';
import { zipSync } from 'fflate';
import { element } from '../dom.js';
import { button } from './widgets.js';
const MAX_NAME_UNITS = 80;
/** Long enough for any browser to have begun the download. */
const DOWNLOAD_URL_LIFE_MS = 60000;
export const JSON_V2 = { name: 'json-v2', extension: 'json', format: 'json-v2' };
/** The formats of `tidepet export`, given the binary codecs that the page holds. */
export function exportFormats(codecs) {
    return [
        JSON_V2,
        { name: 'json-v1', extension: 'json', format: 'json-v1' },
        ...codecs.flatMap(({ name, recordings }) => recordings ? [{ name, extension: recordings.extension, format: recordings }] : []),
        { name: 'tape', extension: 'jsonl', format: 'tape' },
    ];
}
function download(parts, fileName) {
    const href = URL.createObjectURL(new Blob(parts));
    element('a', { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_LIFE_MS);
}
async function zipOf(segments, stem, suffix) {
    const files = {};
    for (const [index, parts] of segments.entries()) {
        const name = `${stem}-${String(index + 1).padStart(4, '0')}.${suffix}`;
        files[name] = new Uint8Array(await new Blob(parts).arrayBuffer());
    }
    return zipSync(files, { level: 1 });
}
/** Downloads a recording. A history of several segments comes as one zip file of them. */
export async function saveRecording(events, title, { format, extension }, request) {
    const plainTitle = title.replace(/\.\w+$/, '').replace(/[^\p{L}\p{N}]+/gu, '-');
    const stem = `${plainTitle.slice(0, MAX_NAME_UNITS).toLowerCase()}.tidepet`;
    const segments = [];
    for await (const { segment, bytes } of exportRecordings(events, { ...request, format })) {
        (segments[segment] ??= []).push(bytes);
    }
    if (segments.length > 1)
        download([await zipOf(segments, stem, extension)], `${stem}.zip`);
    else
        download(segments.flat(), `${stem}.${extension}`);
}
export function createExportMenu(formats, onChoose) {
    const choices = formats.map((format) => {
        const choice = button(format.name, () => onChoose(format), { popovertarget: 'exports' });
        choice.append(element('span', { class: 'faint' }, ` .${format.extension}`));
        return choice;
    });
    return element('span', {}, element('button', { type: 'button', popovertarget: 'exports' }, 'Export'), element('div', { id: 'exports', class: 'menu', popover: '' }, ...choices));
}
