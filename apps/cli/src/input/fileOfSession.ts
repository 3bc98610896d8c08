import { basename } from 'node:path';
import { hostWithDefaults } from '@tidepet/history';
import { sessionFolders } from '@tidepet/machine';

/** The file of this machine's session that `tidepet runs` lists under this name. */
export async function fileOfSession(name: string): Promise<string | undefined> {
  for (const folder of sessionFolders(hostWithDefaults().all('sources')).values()) {
    const { files } = await folder.find();
    const found = files.find((path) => basename(path, '.jsonl') === name);
    if (found !== undefined) return found;
  }
  return undefined;
}
