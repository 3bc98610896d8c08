import { arch, availableParallelism, cpus, platform, totalmem } from 'node:os';

const HEADINGS = ['Measure', 'Result', 'Peer, same run', 'CodeWhale pet', 'Target', 'Outcome'];
const numberFormat = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

function amount(value, unit) {
  return `${numberFormat.format(value)}${unit === '%' ? '' : ' '}${unit}`.trim();
}

function targetCells({ value, unit, target }) {
  if (target === undefined) return ['', ''];
  const [words, bound, isMet] =
    'atMost' in target
      ? ['at most', target.atMost, value <= target.atMost]
      : ['at least', target.atLeast, value >= target.atLeast];
  return [`${words} ${amount(bound, unit)}`, isMet ? 'met' : '**missed**'];
}

/** In the order of the headings. */
export function cellsOf(result) {
  const { name, value, unit, note, peer, baseline = '' } = result;
  return [
    name,
    note === undefined ? amount(value, unit) : `${amount(value, unit)} (${note})`,
    peer === undefined ? '' : `${peer.name}: ${amount(peer.value, peer.unit ?? unit)}`,
    baseline,
    ...targetCells(result),
  ];
}

export function formatTable(results) {
  const rows = [HEADINGS, HEADINGS.map(() => '---'), ...results.map(cellsOf)];
  return rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function describeMachine({ cpu }) {
  const hardware = `${cpus()[0]?.model.trim() ?? 'Unknown CPU'}, ${availableParallelism()} cores`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const software = `${platform()} ${arch()}, Node ${process.versions.node}`;
  const method = `Medians of warm runs, by ${cpu ? 'CPU' : 'wall-clock'} time.`;
  const baseline = 'The CodeWhale column is a stated baseline, and is not measured by this run.';
  return `${hardware}, ${memory}, ${software}. ${method} ${baseline}`;
}
