import { filter, fromEvent, map, merge, mergeAll, tap, type Observable } from 'rxjs';
import { element } from '../dom.js';
import { button } from './widgets.js';

export interface FileOpener {
  readonly control: HTMLElement;
  /** Each file that is dropped on the page, or chosen through the control. */
  readonly files$: Observable<File>;
}

function fileDrags(type: string): Observable<DragEvent> {
  return fromEvent<DragEvent>(document, type).pipe(
    filter(({ dataTransfer }) => dataTransfer?.types.includes('Files') === true),
    // Otherwise the browser leaves the page to show the file.
    tap((event) => event.preventDefault()),
  );
}

export function createFileOpener(): FileOpener {
  const picker = element('input', { type: 'file', multiple: '', hidden: '' });
  const open = button('Open', () => picker.click(), { title: 'Play a file in this tab' });
  const picked$ = fromEvent(picker, 'change').pipe(
    map(() => [...(picker.files ?? [])]),
    // So that the same file can be chosen again.
    tap(() => (picker.value = '')),
  );
  const drops$ = fileDrags('drop');
  const leavings$ = fileDrags('dragleave').pipe(filter((event) => event.relatedTarget === null));
  merge(fileDrags('dragover'), leavings$, drops$).subscribe(({ type }) => {
    document.body.classList.toggle('dropping', type === 'dragover');
  });
  const dropped$ = drops$.pipe(map(({ dataTransfer }) => [...(dataTransfer?.files ?? [])]));
  const files$ = merge(picked$, dropped$).pipe(mergeAll());
  return { control: element('span', {}, open, picker), files$ };
}
