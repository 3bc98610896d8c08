import { tickToMs } from '@tidepet/core';
import { formatClock } from '@tidepet/runtime';
import { element, setAttributes, setShown, setText } from '../dom.js';
import { button, changeIcon, iconButton, select } from '../page/widgets.js';
import { SPEEDS } from './actions.js';
export function createControls(actions, timeline, isLinkable) {
    const pause = iconButton('pause', 'Pause', () => actions.togglePause());
    const [now, total] = [element('strong'), element('span')];
    const speeds = SPEEDS.map((speed) => [String(speed), `${speed}×`]);
    const speed = select('Speed', speeds, (value) => actions.setSpeed(Number(value)));
    const skipIdle = button('Skip idle', () => actions.toggleSkipIdle());
    const live = button('Live', () => actions.goLive(), { class: 'live', hidden: '' });
    const link = iconButton('link', 'Copy a link to this moment', () => void actions.copyLink());
    setShown(link, isLinkable);
    pause.classList.add('primary');
    let shownSpeed;
    return {
        element: element('div', { class: 'controls', role: 'group', 'aria-label': 'Playback' }, element('div', {}, pause, element('span', { class: 'clock' }, now, total), live), element('div', {}, speed, skipIdle, button('Next error', () => void actions.nextError()), iconButton('zoomOut', 'Zoom out', () => timeline.zoomOut()), iconButton('zoomIn', 'Zoom in', () => timeline.zoomIn()), link)),
        show(playback, isGrowing) {
            const { isPaused, isLive, skipsIdle } = playback;
            changeIcon(pause, isPaused ? 'play' : 'pause', isPaused ? 'Play' : 'Pause');
            setText(now, formatClock(tickToMs(playback.tick)));
            setText(total, ` / ${formatClock(tickToMs(playback.endTick))}`);
            // Setting it on every frame would fight a person who is choosing from its list.
            if (playback.speed !== shownSpeed)
                speed.value = String((shownSpeed = playback.speed));
            setAttributes(skipIdle, { 'aria-pressed': String(skipsIdle) });
            setShown(live, isGrowing || isLive);
            setText(live, isLive ? 'Live' : 'Back to live');
            live.classList.toggle('on', isLive);
        },
    };
}
