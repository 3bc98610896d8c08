import { describeError, PetError } from '@tidepet/core';
import { plainText } from '@tidepet/projections';
import { element } from '../dom.js';
import { iconButton } from './widgets.js';

const MAX_PROBLEMS = 3;
const PASSING_MS = 4000;

export interface Notices {
  readonly element: HTMLElement;
  /** A typed error with its remedy. It stays until it is dismissed. */
  problem(error: unknown): void;
  /** Takes away the problems of this code, once they are over. */
  withdraw(code: string): void;
  /** A few words that go away by themselves. */
  say(text: string): void;
  /** Words that stay until `work` is over. */
  during<Result>(text: string, work: Promise<Result>): Promise<Result>;
}

/** Sets each `command` of a remedy in code type. */
function withCode(text: string): (Node | string)[] {
  const parts = plainText(text).split('`');
  return parts.map((part, index) => (index % 2 === 1 ? element('code', {}, part) : part));
}

function problemLines(error: unknown): HTMLElement[] {
  if (!(error instanceof PetError)) {
    return [element('strong', {}, 'Something went wrong.'), element('p', {}, describeError(error))];
  }
  const place = Object.entries(error.place).filter(([, value]) => value !== undefined);
  const where = plainText(place.map(([key, value]) => `${key} ${value}`).join(', '));
  return [
    element('strong', {}, plainText(error.message)),
    ...(error.check === undefined ? [] : [element('p', {}, plainText(error.check))]),
    element('p', {}, ...withCode(error.remedy)),
    element('p', { class: 'faint' }, element('code', {}, error.code), where && ` · ${where}`),
  ];
}

export function createNotices(): Notices {
  const problems = element('div', { role: 'alert' });
  const remarks = element('div', { role: 'status' });

  function remark(text: string): HTMLElement {
    return remarks.appendChild(element('p', { class: 'notice' }, plainText(text)));
  }

  return {
    element: element('div', { class: 'notices' }, problems, remarks),
    problem(error) {
      const dismiss = iconButton('close', 'Dismiss', () => card.remove());
      const lines = element('div', {}, ...problemLines(error));
      const card = element('div', { class: 'notice problem' }, lines, dismiss);
      if (error instanceof PetError) card.dataset.code = error.code;
      const others = [...problems.children].filter((one) => one.textContent !== card.textContent);
      problems.replaceChildren(...[...others, card].slice(-MAX_PROBLEMS));
    },
    withdraw(code) {
      for (const card of problems.querySelectorAll(`[data-code="${CSS.escape(code)}"]`)) {
        card.remove();
      }
    },
    say(text) {
      remarks.querySelector('.passing')?.remove();
      const shown = remark(text);
      shown.classList.add('passing');
      setTimeout(() => shown.remove(), PASSING_MS);
    },
    during(text, work) {
      const shown = remark(text);
      shown.classList.add('working');
      return work.finally(() => shown.remove());
    },
  };
}
