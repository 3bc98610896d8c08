import { PetError } from '@tidepet/core';
import { plainText } from '@tidepet/projections';
import type { Notices } from '../page/notices.js';
import { openFrames } from '../pets/memoryLog.js';
import type { Pet } from '../pets/pet.js';
import type { DroppedFile } from './droppedFiles.js';
import type { ReadRun } from './readDrop.js';
import type { DropAnswer } from './readDrop.worker.js';
// It is inlined so that a page which has lost its server can still open files.
import DropWorker from './readDrop.worker.js?worker&inline';

let fileCount = 0;
/** Of the last drop's problems. The next drop is mostly the answer to them. */
let shownCodes: readonly string[] = [];

/** A large file takes seconds to read, in which the pet that is playing must go on. */
function readInWorker(files: readonly DroppedFile[]): Promise<DropAnswer> {
  const worker = new DropWorker();
  return new Promise<DropAnswer>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<DropAnswer>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(files);
  }).finally(() => worker.terminate());
}

function petOf({ name, format, frames }: ReadRun): Pet {
  return {
    id: `file-${++fileCount}`,
    title: plainText(name),
    caption: `File · ${format}`,
    look: 'filesystem',
    isUnlinkable: true,
    open: async () => ({ reader: await openFrames(frames) }),
  };
}

/** Reads the runs among some files into logs in this tab's memory. */
export async function readFilePets(
  files: readonly DroppedFile[],
  notices: Notices,
): Promise<Pet[]> {
  const what = files.length === 1 ? files[0]?.file.name : `${files.length} files`;
  const { runs, problems, remarks } = await notices.during(`Reading ${what}…`, readInWorker(files));
  for (const code of shownCodes) notices.withdraw(code);
  shownCodes = problems.flatMap((problem) => (typeof problem === 'string' ? [] : problem.code));
  for (const problem of problems) {
    notices.problem(typeof problem === 'string' ? new Error(problem) : new PetError(problem));
  }
  for (const remark of remarks) notices.say(remark);
  return runs.map(petOf);
}
