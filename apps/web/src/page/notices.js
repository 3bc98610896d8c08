import { describeError, PetError } from '@tidepet/core';
import { plainText } from '@tidepet/runtime';
import { element } from '../dom.js';
import { iconButton } from './widgets.js';
const MAX_PROBLEMS = 3;
const PASSING_MS = 4000;
/** Sets each `command` of a remedy in code type. */
export function withCode(text) {
    const parts = plainText(text).split('`');
    return parts.map((part, index) => (index % 2 === 1 ? element('code', {}, part) : part));
}
function problemLines(error) {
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
export function createNotices() {
    const problems = element('div', { role: 'alert' });
    const remarks = element('div', { role: 'status' });
    function remark(text) {
        return remarks.appendChild(element('p', { class: 'notice' }, plainText(text)));
    }
    return {
        element: element('div', { class: 'notices' }, problems, remarks),
        problem(error) {
            const dismiss = iconButton('close', 'Dismiss', () => card.remove());
            const lines = element('div', {}, ...problemLines(error));
            const card = element('div', { class: 'notice problem' }, lines, dismiss);
            const others = [...problems.children].filter((one) => one.textContent !== card.textContent);
            problems.replaceChildren(...[...others, card].slice(-MAX_PROBLEMS));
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
