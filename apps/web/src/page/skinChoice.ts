import { whale, type Skin } from '@tidepet/dots';
import { loadSprites } from '@tidepet/render-canvas';
import { BehaviorSubject, type Observable } from 'rxjs';
import { element, setShown } from '../dom.js';
import { select } from './widgets.js';

export type FindSkin = (name: string) => Promise<Skin | undefined>;

export interface Skins {
  /** For any pet that has none of its own. */
  readonly skin: Skin;
  /** By the name that a log gives. It is empty once the viewer has chosen one skin for all. */
  readonly ownSkins: ReadonlyMap<string, Skin>;
}

/** The skins that the page has, and the menu that chooses among them. */
export class SkinChoice {
  readonly control = element('span', { hidden: '' });
  readonly #skins$ = new BehaviorSubject<Skins>({ skin: whale, ownSkins: new Map() });
  readonly #askedNames = new Set<string>();
  #offered: readonly Skin[] = [whale];
  #hasChosen = false;

  constructor(private readonly findSkin: FindSkin | undefined) {}

  get skins$(): Observable<Skins> {
    return this.#skins$;
  }

  /** Lets the viewer choose among these, and shows the first. */
  async offer(skins: readonly Skin[]): Promise<void> {
    await Promise.all(skins.map(loadSprites));
    this.#offered = skins;
    this.control.replaceChildren();
    this.#skins$.next({ ...this.#skins$.value, skin: skins[0] ?? whale });
  }

  /** Looks for a skin that a log names, once. */
  async want(name: string | undefined): Promise<void> {
    if (name === undefined || this.#askedNames.has(name)) return;
    this.#askedNames.add(name);
    const skin = await this.findSkin?.(name);
    if (skin === undefined) return;
    await loadSprites(skin);
    if (this.#hasChosen) return;
    const skins = this.#skins$.value;
    this.#skins$.next({ ...skins, ownSkins: new Map(skins.ownSkins).set(name, skin) });
  }

  /** Puts the skin that is playing in the menu, as its choice. */
  showChosen(shown: Skin): void {
    const isOffered = this.#offered.some(({ name }) => name === shown.name);
    if (!isOffered) this.#offered = [...this.#offered, shown];
    const options = this.#offered.map(({ name }) => [name, name] as const);
    let menu = this.control.querySelector('select');
    if (menu?.length !== options.length) {
      menu = select('Skin', options, (name) => this.#choose(name));
      this.control.replaceChildren(menu);
    }
    menu.value = shown.name;
    setShown(this.control, options.length > 1);
  }

  #choose(name: string): void {
    this.#hasChosen = true;
    const skin = this.#offered.find((offered) => offered.name === name) ?? whale;
    this.#skins$.next({ skin, ownSkins: new Map() });
  }
}
