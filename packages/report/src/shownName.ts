import { plainText } from '@tidepet/projections';

/** A CI runner takes `::` or `##[` in a job's output for a command. */
const COMMAND_MARK = /:(?=:)|#(?=\[)/g;

/** A log's name is a folder's, so it may hold anything. This one is safe to print. */
export function shownName(name: string): string {
  return plainText(name).replace(COMMAND_MARK, '$&\\');
}
