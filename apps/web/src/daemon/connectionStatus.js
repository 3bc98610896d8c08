import { isUnreachable } from '@tidepet/client/internal';
import { PetError } from '@tidepet/core';
import { element, setShown } from '../dom.js';
import { withCode } from '../page/notices.js';
function wordsFor(problem) {
    const isRefusal = problem instanceof PetError && !isUnreachable(problem);
    return isRefusal
        ? `Disconnected. ${problem.message} ${problem.remedy}`
        : 'Disconnected. Trying again…';
}
export function createConnectionStatus() {
    const words = element('span', { class: 'disconnected', hidden: '' });
    let shown;
    return {
        element: element('span', { role: 'status' }, words),
        show(problem) {
            const text = problem === undefined ? '' : wordsFor(problem);
            if (text === shown)
                return;
            shown = text;
            words.replaceChildren(...withCode(text));
            setShown(words, text !== '');
            document.body.classList.toggle('offline', text !== '');
        },
    };
}
