import { formatClock, plainText, type Mark, type Waterfall } from '@tidepet/projections';
import { tag, type Markup } from '../markup.js';
import { line, type Sheet, type Target } from './sheet.js';

/** When pins do not fit side by side, those within this width become one, with their number. */
const GROUP_WIDTH = 30;

interface PinKind {
  readonly plural: string;
  readonly title: string;
  /** Strokes around the pin's middle. */
  readonly path: string;
}

const ERROR: PinKind = { plural: 'errors', title: 'Error', path: 'M-2-2l4 4M2-2l-4 4' };
const MARKS: Record<Mark['kind'], PinKind> = {
  turn: { plural: 'turns', title: 'Turn', path: 'M-1-2.5L1.5 0-1 2.5' },
  retry: { plural: 'retries', title: 'Retry', path: 'M2.5 1A2.7 2.7 0 1 1 2-1.8M2.5-3v2h-2' },
  compaction: { plural: 'compactions', title: 'Compaction', path: 'M-3-2h6M-2 0h4M-1 2h2' },
  touch: { plural: 'touches', title: 'Touch', path: 'M0 0h.1' },
};

/** Moves rising places as little as it can to leave `gap` between them, within `width`. */
export function spread(places: readonly number[], gap: number, width: number): number[] {
  const blocks: { count: number; left: number }[] = [];
  for (const place of places) {
    let block = { count: 1, left: place };
    const fitted = (): number =>
      Math.max(gap / 2, Math.min(block.left, width - (block.count - 0.5) * gap));
    for (
      let last = blocks.at(-1);
      last && last.left + last.count * gap > fitted();
      last = blocks.at(-1)
    ) {
      const count = last.count + block.count;
      block = {
        count,
        left: (last.left * last.count + (block.left - last.count * gap) * block.count) / count,
      };
      blocks.pop();
    }
    blocks.push({ count: block.count, left: fitted() });
  }
  return blocks.flatMap(({ count, left }) =>
    Array.from({ length: count }, (unused, index) => left + index * gap),
  );
}

/** Each pin on its own if they all fit, and else those of each stretch together. */
function groupsOf(sheet: Sheet, targets: readonly Target[]): Target[][] {
  if (targets.length * sheet.pinPitch <= sheet.width) return targets.map((target) => [target]);
  const slotCount = Math.floor(sheet.width / GROUP_WIDTH);
  const slots = Array.from({ length: slotCount }, (): Target[] => []);
  for (const target of targets) {
    const slot = Math.floor((sheet.xOf(target.atMs) / sheet.width) * slotCount);
    slots[Math.min(slot, slotCount - 1)]?.push(target);
  }
  return slots.filter((slot) => slot.length > 0);
}

function pin(sheet: Sheet, kind: PinKind, group: readonly Target[], x: number): Markup {
  const [first, last] = [group[0], group.at(-1)] as [Target, Target];
  const place = { class: `pin ${kind.plural}`, x: sheet.percent(x), y: '8' };
  if (group.length === 1) {
    const shapes = [tag('circle', { r: '6' }), tag('path', { d: kind.path })];
    return sheet.describe(tag('svg', place, ...shapes), first);
  }
  const box = tag('rect', { x: '-14', y: '-7', width: '28', height: '14', rx: '7' });
  const count = tag('text', { y: '3.5' }, group.length > 999 ? '999+' : String(group.length));
  return sheet.describe(tag('svg', place, box, count), {
    title: `${group.length} ${kind.plural}`,
    detail: `${formatClock(first.atMs)} to ${formatClock(last.atMs)}`,
    atMs: first.atMs,
    untilMs: last.atMs,
  });
}

function pinLine(sheet: Sheet, kind: PinKind, targets: readonly Target[]): Markup[] {
  if (targets.length === 0) return [];
  // The sheet's end comes from its scale, and rounding there must not lose a pin at the very end.
  const inView = targets.filter(
    ({ atMs }) => Math.max(0, atMs) >= sheet.fromMs && atMs <= sheet.toMs + 1,
  );
  const groups = groupsOf(sheet, inView);
  const places = groups.map((group) => sheet.xOf(group[0]?.atMs ?? 0));
  const gap = groups.length === inView.length ? sheet.pinPitch : GROUP_WIDTH;
  const xs = spread(places, gap, sheet.width);
  // A pin that has made way for its neighbours still points at its own moment.
  const stems = places.map((place, index) => {
    const [x1, x2] = [sheet.percent(xs[index] ?? place), sheet.percent(place)];
    return tag('line', { x1, y1: '13', x2, y2: String(sheet.pinLineHeight) });
  });
  const pins = groups.map((group, index) => pin(sheet, kind, group, xs[index] ?? 0));
  return [
    line(kind.plural, sheet.pinLineHeight, [
      tag('g', { class: `stems ${kind.plural}` }, ...stems),
      ...pins,
    ]),
  ];
}

function numbered(kind: PinKind, items: readonly { atMs: number; label?: string }[]): Target[] {
  return items.map(({ atMs, label }, index) => {
    const what = label === undefined || label === 'error' ? '' : `${plainText(label)} failed `;
    const title = `${kind.title} ${index + 1} of ${items.length}`;
    return { title, detail: `${what}at ${formatClock(atMs)}`, atMs };
  });
}

export function errorTargets({ failures }: Pick<Waterfall, 'failures'>): Target[] {
  return numbered(ERROR, failures);
}

/** A line for each kind of mark that the run has, and last, next to the calls, its errors. */
export function pinLines(sheet: Sheet, waterfall: Waterfall): Markup[] {
  const marks = Object.entries(MARKS).flatMap(([name, kind]) => {
    const own = waterfall.marks.filter((mark) => mark.kind === name);
    return pinLine(sheet, kind, numbered(kind, own));
  });
  return [...marks, ...pinLine(sheet, ERROR, errorTargets(waterfall))];
}
