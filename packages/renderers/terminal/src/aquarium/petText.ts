import { paletteOf, rgbOf, type Ink } from '@tidepet/dots';
import type { Phase } from '@tidepet/plugin-api';
import { formatClock, type PetStatus } from '@tidepet/projections';
import { faint } from '../colour.js';
import { phaseOf, phaseStartOf } from './roster.js';
import { BOLD, cell, INVERSE, paint, type AquariumStyle } from './style.js';
import { colourOf } from './whale.js';

/** The sign tells the phases apart without colour, and the word stands in for a long caption. */
const LOOKS: Readonly<Record<Phase, { sign: string; word: string; ink: Ink }>> = {
  thinking: { sign: '~', word: 'Thinking', ink: 'reasoning' },
  tool: { sign: '*', word: 'Working', ink: 'tool' },
  'needs-you': { sign: '!', word: 'Needs you', ink: 'human' },
  'your-turn': { sign: '>', word: 'Your turn', ink: 'line' },
  failed: { sign: 'x', word: 'Failed', ink: 'error' },
  ended: { sign: '.', word: 'Ended', ink: 'hollow' },
  unknown: { sign: '?', word: 'No signal', ink: 'hollow' },
};

const MARGIN_COLUMNS = 3;
const TIME_COLUMNS = 6;
const MAX_PROJECT_COLUMNS = 26;
const HOUR_MS = 3_600_000;

export interface PetTextOptions extends AquariumStyle {
  readonly columns: number;
  readonly isSelected: boolean;
  readonly nowEpochMs: number;
}

function timeText(pet: PetStatus, nowEpochMs: number): string {
  const startEpochMs = phaseStartOf(pet);
  if (startEpochMs === null) return '';
  const elapsedMs = nowEpochMs - startEpochMs;
  if (elapsedMs < HOUR_MS) return formatClock(elapsedMs);
  const [hours = '', minutes] = formatClock(elapsedMs).split(':');
  return hours.length === 1 ? `${hours}h${minutes}` : `${hours}h`;
}

function lookWords(look: PetStatus['look']): string[] {
  const { level = 0, mood = 'content', streakDays = 0 } = look ?? {};
  return [
    level > 0 ? `level ${level}` : '',
    mood === 'content' ? '' : mood,
    streakDays > 1 ? `${streakDays} days in a row` : '',
  ];
}

function detailsOf({ name, project, pane, errors, look }: PetStatus): string {
  const errorText = errors ? `${errors} ${errors === 1 ? 'error' : 'errors'}` : '';
  const details = [...lookWords(look), project && name, errorText, pane && `pane ${pane}`];
  return details.filter(Boolean).join(' · ');
}

/** The phase and its time. One that a person must act on is a solid bar. */
function phaseText(pet: PetStatus, captionColumns: number, options: PetTextOptions): string {
  const phase = phaseOf(pet);
  const { sign, word, ink } = LOOKS[phase];
  const caption = pet.caption.length <= captionColumns ? pet.caption : word;
  const time = timeText(pet, options.nowEpochMs).padStart(TIME_COLUMNS);
  const rgb = rgbOf(paletteOf(options.skin, options.theme)[ink]);
  const effect = phase === 'needs-you' || phase === 'failed' ? INVERSE : '';
  return paint(` ${sign} ${cell(caption, captionColumns)}${time} `, rgb, options.colour, effect);
}

/** The project, the agent, the phase and its time, in exactly `columns` cells if there are 36. */
export function headline(pet: PetStatus, options: PetTextOptions): string {
  const { columns, colour, isSelected } = options;
  const agentColumns = columns < 60 ? 6 : 8;
  const captionColumns = columns < 54 ? 9 : 18;
  const margin = (isSelected ? '▸' : ' ') + (columns < 54 ? '' : '● ');
  const free = columns - margin.length - agentColumns - captionColumns - TIME_COLUMNS - 5;
  const projectColumns = Math.max(1, Math.min(MAX_PROJECT_COLUMNS, free));
  const project = margin + cell(pet.project ?? pet.name, projectColumns);
  const spare = Math.max(0, free - projectColumns);
  return [
    paint(project, colourOf(pet, options), colour, BOLD),
    ` ${cell(pet.agent ?? '', agentColumns)}`,
    phaseText(pet, captionColumns, options),
    faint(cell(spare > 20 ? ` ${detailsOf(pet)}` : '', spare), colour),
  ].join('');
}

/** The line under the headline, in exactly `columns` cells. */
export function byline(pet: PetStatus, { columns, colour }: PetTextOptions): string {
  return faint(cell(' '.repeat(MARGIN_COLUMNS) + detailsOf(pet), columns), colour);
}
