import { fromEvent } from 'rxjs';
import { element } from '../dom.js';
/** By `KeyboardEvent.key`, with letters in lower case. They match the terminal player's. */
const COMMANDS = new Map([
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
const TIMELINE_COMMANDS = new Map([
    ['arrowdown', ({ actions }) => actions.seekBy(-60)],
    ['arrowup', ({ actions }) => actions.seekBy(60)],
    ['pagedown', ({ actions }) => actions.seekBy(-600)],
    ['pageup', ({ actions }) => actions.seekBy(600)],
    ['home', ({ actions }) => actions.seekTo(0)],
    ['end', ({ actions }) => actions.seekTo(Infinity)],
]);
const HELP = [
    [['Space'], 'Play or pause'],
    [['←', '→'], 'Back or on by 5 seconds'],
    [['↓', '↑'], 'By a minute, on the timeline'],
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
function commandFor(event) {
    const { target, defaultPrevented, ctrlKey, metaKey, altKey } = event;
    if (defaultPrevented || ctrlKey || metaKey || altKey)
        return undefined;
    const key = event.key.toLowerCase();
    const isOn = (selector) => target instanceof Element && target.matches(selector);
    if (isOn('input, select') || (key === ' ' && isOn('button')))
        return undefined;
    return COMMANDS.get(key) ?? (isOn('[role=slider]') ? TIMELINE_COMMANDS.get(key) : undefined);
}
export function bindKeys(targets) {
    return fromEvent(document, 'keydown').subscribe((event) => {
        const command = commandFor(event);
        if (command === undefined)
            return;
        event.preventDefault();
        command(targets);
    });
}
export function keyHelp() {
    const rows = HELP.map(([keys, meaning]) => {
        const caps = keys.map((key) => element('kbd', {}, key));
        return element('div', {}, element('dt', {}, ...caps), element('dd', {}, meaning));
    });
    return element('div', {}, element('dl', { class: 'keys' }, ...rows));
}
