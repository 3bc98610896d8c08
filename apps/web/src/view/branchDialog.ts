import { firstValueFrom, fromEvent } from 'rxjs';
import { element } from '../dom.js';
import { button } from '../page/widgets.js';

export type BranchChoice = 'save' | 'discard' | 'stay';

/** Asks what to do with a branch that is about to be lost. Escape stays on it. */
export async function askAboutBranch(): Promise<BranchChoice> {
  let choice: BranchChoice = 'stay';
  const option = (label: string, value: BranchChoice): HTMLElement =>
    button(label, () => {
      choice = value;
      dialog.close();
    });
  const dialog = element(
    'dialog',
    { 'aria-labelledby': 'branch-question' },
    element('h2', { id: 'branch-question' }, 'This branch is not saved'),
    element('p', {}, 'It lives only in this tab, and is lost when you leave it.'),
    element(
      'div',
      {},
      option('Stay', 'stay'),
      option('Discard it', 'discard'),
      option('Save it', 'save'),
    ),
  );
  document.body.appendChild(dialog).showModal();
  await firstValueFrom(fromEvent(dialog, 'close'));
  dialog.remove();
  return choice;
}
