import { createWebAudioOutput } from '@tidepet/audio/browser';
import type { Skin } from '@tidepet/dots';
import type { Player } from '@tidepet/runtime';
import { BehaviorSubject, combineLatest, Subscription, type Observable } from 'rxjs';
import { element, setShown } from '../dom.js';
import { changeIcon, iconButton } from './widgets.js';

const FIRST_VOLUME = '0.7';

export interface Sound {
  readonly controls: readonly Element[];
  toggle(): void;
  /** Plays this player's voices whenever sound is on, until it is unsubscribed. */
  connect(player: Player): Subscription;
}

/** Sound is off until it is asked for, and no audio context exists before then. */
export function createSound(skin$: Observable<Skin>): Sound {
  const isOn$ = new BehaviorSubject(false);
  const toggle = (): void => isOn$.next(!isOn$.value);
  const switcher = iconButton('muted', 'Turn sound on', toggle);
  const range = { min: '0', max: '1', step: '0.05', value: FIRST_VOLUME };
  const volume = element('input', { type: 'range', ...range, 'aria-label': 'Volume' });
  isOn$.subscribe((isOn) => {
    changeIcon(switcher, isOn ? 'sound' : 'muted', isOn ? 'Mute' : 'Turn sound on');
    setShown(volume, isOn);
  });

  function play(player: Player, skin: Skin): Subscription {
    const output = createWebAudioOutput();
    volume.oninput = () => output.setVolume(volume.valueAsNumber);
    output.setVolume(volume.valueAsNumber);
    return player.addAudio(output, skin);
  }

  function connect(player: Player): Subscription {
    let playing = Subscription.EMPTY;
    const switching = combineLatest([isOn$, skin$]).subscribe(([isOn, skin]) => {
      playing.unsubscribe();
      if (isOn) playing = play(player, skin);
    });
    switching.add(() => playing.unsubscribe());
    return switching;
  }

  return { controls: [volume, switcher], toggle, connect };
}
