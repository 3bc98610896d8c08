import type { Activity, Presence } from '@tidepet/projections';
import { notedStatus, type PetNote } from '../runs/petNote.js';
import type { PetNotes } from '../runs/petNotes.js';
import { StatusBoard } from './statusBoard.js';

/** A status board whose pets also have private notes. A status is made anew when either changes. */
export class StatusesWithNotes extends StatusBoard {
  readonly notes: PetNotes;
  readonly #shown = new Map<string, readonly [Activity, Presence]>();

  constructor(notes: PetNotes) {
    super();
    this.notes = notes;
  }

  setNote(name: string, note: PetNote | undefined): void {
    this.notes.set(name, note);
    const shown = this.#shown.get(name);
    if (shown !== undefined && this.get(name)?.state !== 'unreadable') this.show(name, ...shown);
  }

  /** Whether its log is a live one that has no `end` yet. */
  protected isUnended(name: string): boolean {
    const [activity, presence] = this.#shown.get(name) ?? [];
    return activity?.isEnded === false && presence?.canTouch === true;
  }

  protected show(name: string, activity: Activity, presence: Presence): void {
    this.#shown.set(name, [activity, presence]);
    this.post(notedStatus(name, activity, presence, this.notes.all.get(name)));
  }

  protected override takeDown(name: string): void {
    this.#shown.delete(name);
    this.setNote(name, undefined);
    super.takeDown(name);
  }
}
