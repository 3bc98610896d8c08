import { concatMap, filter, fromEvent, map, merge, tap, type Observable } from 'rxjs';
import { element } from '../dom.js';
import { button } from '../page/widgets.js';
import { droppedFiles, looseFiles, type DroppedFile } from './droppedFiles.js';

export interface FileOpener {
  readonly control: HTMLElement;
  /** The files of each drop on the page, and of each choice through the control. */
  readonly drops$: Observable<readonly DroppedFile[]>;
}

function fileDrags(type: string): Observable<DragEvent> {
  return fromEvent<DragEvent>(document, type).pipe(
    filter(({ dataTransfer }) => dataTransfer?.types.includes('Files') === true),
    // Otherwise the browser leaves the page to show the file.
    tap((event) => event.preventDefault()),
  );
}

export function createFileOpener(onProblem: (error: unknown) => void): FileOpener {
  const picker = element('input', { type: 'file', multiple: '', hidden: '' });
  const open = button('Open', () => picker.click(), { title: 'Play a file in this tab' });
  const picked$ = fromEvent(picker, 'change').pipe(
    map(() => looseFiles(picker.files)),
    // So that the same file can be chosen again.
    tap(() => (picker.value = '')),
  );
  const drops$ = fileDrags('drop');
  const leavings$ = fileDrags('dragleave').pipe(filter((event) => event.relatedTarget === null));
  // Unless `dragenter` is cancelled too, a drop just after crossing into an element is refused.
  merge(fileDrags('dragenter'), fileDrags('dragover'), leavings$, drops$).subscribe(({ type }) => {
    document.body.classList.toggle('dropping', type === 'dragenter' || type === 'dragover');
  });
  const dropped$ = drops$.pipe(
    map(({ dataTransfer }) => dataTransfer && droppedFiles(dataTransfer).catch(onProblem)),
    concatMap(async (files) => (await files) ?? undefined),
    filter((files) => files !== undefined),
  );
  return { control: element('span', {}, open, picker), drops$: merge(picked$, dropped$) };
}
