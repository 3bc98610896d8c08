import { fromEvent, type Subscription } from 'rxjs';
import { element } from '../dom.js';
import type { QuietView } from '../page/quietView.js';
import type { Sound } from '../page/sound.js';
import type { TimelineView } from '../timeline/timelineView.js';
import type { Actions } from './actions.js';

export interface KeyTargets {
  readonly actions: Actions;
  readonly timeline: TimelineView;
  readonly sound: Sound;
  readonly quietView: QuietView;
}

type Command = (targets: KeyTargets) => unknown;

/** By `KeyboardEvent.key`, with letters in lower case. They match the terminal player's. */
const COMMANDS = new Map<string, Command>([
  [' ', ({ actions }) => actions.togglePause()],
  ['p', ({ actions }) => actions.togglePause()],
  ['arrowleft', ({ actions }) => actions.seekBy(-5)],
  ['arrowright', ({ actions }) => actions.seekBy(5)],
  ['+', ({ actions }) => actions.stepSpeed(1)],
  ['=', ({ actions }) => actions.stepSpeed(1)],
  ['-', ({ actions }) => actions.stepSpeed(-1)],
  ['e', ({ actions }) => actions.nextError()],
  ['i', ({ actions }) => actions.toggleSkipIdle()],
  ['r', ({ actions }) => actions.seekTo(0)],
  ['l', ({ actions }) => actions.goLive()],
  ['a', ({ actions }) => actions.call()],
  ['f', ({ actions }) => actions.feed()],
  ['z', ({ timeline }) => timeline.zoomIn()],
  ['x', ({ timeline }) => timeline.zoomOut()],
  ['m', ({ sound }) => sound.toggle()],
  ['o', ({ quietView }) => quietView.toggle()],
]);

/** Elsewhere these scroll the page. */
const TIMELINE_COMMANDS = new Map<string, Command>([
  ['arrowdown', ({ actions }) => actions.seekBy(-60)],
  ['arrowup', ({ actions }) => actions.seekBy(60)],
  ['pagedown', ({ actions }) => actions.seekBy(-600)],
  ['pageup', ({ actions }) => actions.seekBy(600)],
  ['home', ({ actions }) => actions.seekTo(0)],
  ['end', ({ actions }) => actions.seekTo(Infinity)],
]);

const HELP: readonly (readonly [keys: readonly string[], meaning: string])[] = [
  [['Space'], 'Play or pause'],
  [['←', '→'], 'Back or on by 5 seconds'],
  [['↓', '↑'], 'By a minute, on the timeline'],
  [['Tab'], 'To the calls. Arrows walk them, and Enter goes to one'],
  [['−', '+'], 'Slower or faster'],
  [['Z', 'X'], 'Zoom the timeline in or out'],
  [['E'], 'Next error'],
  [['I'], 'Skip idle time'],
  [['R'], 'Back to the start'],
  [['L'], 'Back to live'],
  [['A'], 'Call it, as a click does'],
  [['F'], 'Feed it, as Shift and a click do'],
  [['M'], 'Sound on or off'],
  [['O'], 'Only the pet, or everything'],
];

const ARROWS = ['arrowleft', 'arrowright'];

/** Whether the focus was last moved with Tab, and not left behind by a click. */
let isTabbing = false;
document.addEventListener('keydown', ({ key }) => (isTabbing ||= key === 'Tab'));
document.addEventListener('pointerdown', () => (isTabbing = false));

function commandFor(event: KeyboardEvent): Command | undefined {
  const { target, defaultPrevented, ctrlKey, metaKey, altKey } = event;
  if (defaultPrevented || ctrlKey || metaKey || altKey) return undefined;
  const key = event.key.toLowerCase();
  const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (isOn('input[type=search], dialog, dialog *')) return undefined;
  // Someone who works the page by keyboard needs these keys for the control that has the focus.
  const isControlKey = key === ' ' ? isOn('button, select') : ARROWS.includes(key) && isOn('input');
  if (isTabbing && isControlKey) return undefined;
  return COMMANDS.get(key) ?? (isOn('[role=slider]') ? TIMELINE_COMMANDS.get(key) : undefined);
}

export function bindKeys(targets: KeyTargets): Subscription {
  return fromEvent<KeyboardEvent>(document, 'keydown').subscribe((event) => {
    const command = commandFor(event);
    if (command === undefined) return;
    event.preventDefault();
    command(targets);
  });
}

export function keyHelp(): HTMLElement {
  const rows = HELP.map(([keys, meaning]) => {
    const caps = keys.map((key) => element('kbd', {}, key));
    return element('div', {}, element('dt', {}, ...caps), element('dd', {}, meaning));
  });
  return element('div', {}, element('dl', { class: 'keys' }, ...rows));
}
