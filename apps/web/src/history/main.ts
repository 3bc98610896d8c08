import { bytesOfBase64 } from '@tidepet/client/internal';
import { HISTORY_DATA_ID, REPLAYS_ID, type HistoryRow } from '@tidepet/report/internal/history';
import { element } from '../dom.js';
import { parseLink } from '../page/link.js';
import { showHistory, slot } from './historyView.js';
import './history.css';

async function readRows(): Promise<HistoryRow[]> {
  const gzip = JSON.parse(slot(HISTORY_DATA_ID).textContent ?? '') as string;
  const packed = new Blob([bytesOfBase64(gzip)]).stream();
  const rows = new Response(packed.pipeThrough(new DecompressionStream('gzip')));
  return (await rows.json()) as HistoryRow[];
}

function namesReplay(): boolean {
  return parseLink(location.hash).petId !== undefined;
}

/** The player's script runs as it enters the page, and takes the page over. */
function startPlayer(tableHash: string): void {
  const player = document.importNode((slot(REPLAYS_ID) as HTMLTemplateElement).content, true);
  document.querySelector('style')?.replaceWith(player.querySelector('style') ?? '');
  document.body.replaceChildren(player);
  const back = element('a', { href: tableHash || '#' }, '← All runs');
  // This page's own style has made way for the player's.
  Object.assign(back.style, { padding: '13px 14px 13px 0', whiteSpace: 'nowrap' });
  document.querySelector('header')?.prepend(back);
}

let isPlaying = namesReplay();
window.addEventListener('hashchange', ({ oldURL }) => {
  if (!namesReplay()) location.reload();
  else if (!isPlaying) startPlayer(new URL(oldURL).hash);
  isPlaying = namesReplay();
});
if (isPlaying) startPlayer('');
else void readRows().then((rows) => (isPlaying ? undefined : showHistory(rows)));
