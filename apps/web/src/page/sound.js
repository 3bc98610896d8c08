import { createWebAudioOutput } from '@tidepet/audio/browser';
import { BehaviorSubject, Subscription } from 'rxjs';
import { element, setShown } from '../dom.js';
import { changeIcon, iconButton } from './widgets.js';
const FIRST_VOLUME = '0.7';
/** Sound is off until it is asked for, and no audio context exists before then. */
export function createSound() {
    const isOn$ = new BehaviorSubject(false);
    const toggle = () => isOn$.next(!isOn$.value);
    const switcher = iconButton('muted', 'Turn sound on', toggle);
    const range = { min: '0', max: '1', step: '0.05', value: FIRST_VOLUME };
    const volume = element('input', { type: 'range', ...range, 'aria-label': 'Volume' });
    isOn$.subscribe((isOn) => {
        changeIcon(switcher, isOn ? 'sound' : 'muted', isOn ? 'Mute' : 'Turn sound on');
        setShown(volume, isOn);
    });
    function play(player) {
        const output = createWebAudioOutput();
        volume.oninput = () => output.setVolume(volume.valueAsNumber);
        output.setVolume(volume.valueAsNumber);
        return player.addAudio(output);
    }
    function connect(player) {
        let playing = Subscription.EMPTY;
        const switching = isOn$.subscribe((isOn) => {
            playing.unsubscribe();
            if (isOn)
                playing = play(player);
        });
        switching.add(() => playing.unsubscribe());
        return switching;
    }
    return { controls: [volume, switcher], toggle, connect };
}
