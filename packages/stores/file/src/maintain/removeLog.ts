import { nodeDisk } from '../disk/nodeDisk.js';
import { lockLog } from '../write/lock.js';
import { removeLogData } from '../write/openWriter.js';

/** Removes the frames of a log that no writer holds. Its folder and any other files stay. */
export async function removeLog(path: string): Promise<void> {
  const folder = { disk: nodeDisk, path };
  const lock = await lockLog(folder);
  await removeLogData(folder).finally(() => lock.release());
}
