import { filter, fromEvent, map, merge, mergeAll, tap } from 'rxjs';
import { element } from '../dom.js';
import { button } from './widgets.js';
function fileDrags(type) {
    return fromEvent(document, type).pipe(filter(({ dataTransfer }) => dataTransfer?.types.includes('Files') === true), 
    // Otherwise the browser leaves the page to show the file.
    tap((event) => event.preventDefault()));
}
export function createFileOpener() {
    const picker = element('input', { type: 'file', multiple: '', hidden: '' });
    const open = button('Open', () => picker.click(), { title: 'Play a file in this tab' });
    const picked$ = fromEvent(picker, 'change').pipe(map(() => [...(picker.files ?? [])]), 
    // So that the same file can be chosen again.
    tap(() => (picker.value = '')));
    const drops$ = fileDrags('drop');
    const leavings$ = fileDrags('dragleave').pipe(filter((event) => event.relatedTarget === null));
    merge(fileDrags('dragover'), leavings$, drops$).subscribe(({ type }) => {
        document.body.classList.toggle('dropping', type === 'dragover');
    });
    const dropped$ = drops$.pipe(map(({ dataTransfer }) => [...(dataTransfer?.files ?? [])]));
    const files$ = merge(picked$, dropped$).pipe(mergeAll());
    return { control: element('span', {}, open, picker), files$ };
}
