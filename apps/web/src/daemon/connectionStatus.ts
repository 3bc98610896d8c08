import { distinctUntilChanged, map } from 'rxjs';
import { element, setShown } from '../dom.js';
import type { Notices } from '../page/notices.js';
import { withOwnRemedy } from './lostServer.js';
import { ownList$ } from './ownDaemon.js';

const problem$ = ownList$.pipe(
  map(({ problem }) => problem),
  distinctUntilChanged((left, right) => left?.code === right?.code),
);

export function createConnectionStatus(): HTMLElement {
  const words = element(
    'span',
    { class: 'disconnected', hidden: '' },
    'Disconnected. Trying again…',
  );
  problem$.subscribe((problem) => setShown(words, problem !== undefined));
  return element('span', { role: 'status' }, words);
}

/** Shows a card with the cause and the remedy for as long as the server cannot be heard. */
export function explainOutages(notices: Notices): void {
  let shownCode: string | undefined;
  problem$.subscribe((problem) => {
    if (shownCode !== undefined) notices.withdraw(shownCode);
    shownCode = problem?.code;
    if (problem !== undefined) notices.problem(withOwnRemedy(problem));
  });
}
