import { isChannel, PetError, type Point } from '@tidepet/core';
import { isRecord } from '@tidepet/core/internal';
import { distance } from './art/sketch.js';
import { INKS } from './palette.js';
import { FORM_MOTIONS, type Skin } from './skin.js';

const MIN_DOTS = 12;
const MAX_DOTS = 10_000;
const MAX_YOUNG_DOTS = 500;
const MAX_COORDINATE = 1e6;

function demand(condition: boolean, field: string, rule: string): asserts condition {
  if (condition) return;
  throw new PetError({
    code: 'invalid-skin',
    message: `Invalid skin: ${field} must ${rule}.`,
    check: `${field} must ${rule}`,
    place: { field },
    remedy: 'Correct that field. A skin needs only a name and a body: see docs/forms.md.',
  });
}

function checkPoints(
  value: unknown,
  field: string,
  least: number,
  most: number,
  reach: number,
): number {
  const isList = Array.isArray(value) && value.length >= least && value.length <= most;
  demand(isList, field, `be a list of ${least} to ${most} points`);
  const isInReach = (part: unknown): boolean => typeof part === 'number' && Math.abs(part) <= reach;
  for (const [index, point] of value.entries()) {
    const isPair = Array.isArray(point) && point.length === 2;
    const isPoint = isPair && isInReach(point[0]) && isInReach(point[1]);
    demand(isPoint, `${field}[${index}]`, `be [x, y], two numbers within ±${Math.round(reach)}`);
  }
  const points = value as [Point, ...Point[]];
  const isSpread = points.some((point) => distance(point, points[0]) > 0);
  demand(isSpread, field, 'have points in more than one place');
  return points.length;
}

function isIntegerIn(value: unknown, low: number, high: number): value is number {
  return Number.isInteger(value) && Number(value) >= low && Number(value) <= high;
}

function checkRange(value: unknown, field: string, dotCount: number): void {
  if (value === undefined) return;
  const [from, to] = Array.isArray(value) ? (value as unknown[]) : [];
  const isRange = isIntegerIn(from, 0, dotCount) && isIntegerIn(to, from, dotCount);
  demand(isRange, field, `be [from, to], rising whole numbers from 0 to ${dotCount}`);
}

function entriesOf(value: unknown, field: string): [string, unknown][] {
  if (value === undefined) return [];
  demand(isRecord(value), field, 'be an object');
  return Object.entries(value);
}

function checkForm(form: unknown, field: string): void {
  demand(isRecord(form), field, 'be an object with a name and lines');
  const { name, lines, motion } = form;
  demand(typeof name === 'string' && name !== '', `${field}.name`, 'be some text');
  demand(Array.isArray(lines) && lines.length > 0, `${field}.lines`, 'be a list of lines');
  for (const [index, line] of lines.entries()) {
    checkPoints(line, `${field}.lines[${index}]`, 2, MAX_DOTS, 1.001);
  }
  const isKnown = motion === undefined || FORM_MOTIONS.some((known) => known === motion);
  demand(isKnown, `${field}.motion`, `be one of ${FORM_MOTIONS.join(', ')}`);
}

function checkPalette(palette: unknown): void {
  for (const [theme, colours] of entriesOf(palette, 'palette')) {
    demand(theme === 'dark' || theme === 'light', 'each key of palette', 'be dark or light');
    for (const [ink, colour] of entriesOf(colours, `palette.${theme}`)) {
      const isKnown = INKS.some((known) => known === ink);
      demand(isKnown, `each key of palette.${theme}`, `be one of ${INKS.join(', ')}`);
      const isColour = typeof colour === 'string' && /^#[\da-f]{6}$/i.test(colour);
      demand(isColour, `palette.${theme}.${ink}`, 'be a colour such as #47a9ee');
    }
  }
}

/** Returns the value as a skin, or throws a `PetError` that names the first field at fault. */
export function checkSkin(value: unknown): Skin {
  demand(isRecord(value), 'the skin', 'be an object');
  const { name, lineCount, heading, young } = value;
  demand(typeof name === 'string' && name !== '', 'name', 'be some text');
  const dotCount = checkPoints(value.body, 'body', MIN_DOTS, MAX_DOTS, MAX_COORDINATE);
  const leavesFill = lineCount === undefined || isIntegerIn(lineCount, 2, dotCount - 2);
  demand(
    leavesFill,
    'lineCount',
    `be a whole number from 2 to ${dotCount - 2}, to leave some fill`,
  );
  const isHeading = heading === undefined || heading === 'right' || heading === 'up';
  demand(isHeading, 'heading', 'be right or up');
  checkRange(value.eye, 'eye', dotCount);
  checkRange(value.fin, 'fin', dotCount);
  if (young !== undefined) checkPoints(young, 'young', 2, MAX_YOUNG_DOTS, MAX_COORDINATE);
  for (const [channel, form] of entriesOf(value.forms, 'forms')) {
    demand(isChannel(channel), 'each key of forms', 'be a channel, such as tool');
    checkForm(form, `forms.${channel}`);
  }
  checkPalette(value.palette);
  return value as unknown as Skin;
}
