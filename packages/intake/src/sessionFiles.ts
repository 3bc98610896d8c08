import type { Source } from '@tidepet/plugin-api';

/** The files among which a session lies: those of a disk, or those dropped on a page. */
export interface FileTree {
  /** The path that `relative` names, seen from the folder of the file `from`. */
  near(from: string, relative: string): string;
  /** The names in a path, outermost first. */
  namesOf(path: string): string[];
  modifiedAtEpochMs(path: string): number;
  /** The sorted names in a folder, or none if it cannot be read. */
  list(folder: string): Promise<readonly string[]>;
  /** Undefined if the file cannot be read, or has no whole record yet. */
  firstRecordOf(path: string): Promise<unknown>;
}

export interface Session {
  readonly source: Source;
  readonly path: string;
  readonly firstRecords: readonly unknown[];
}

/** The paths of the other files that belong to a session, which are those of its subagents. */
export async function subagentFilesOf(session: Session, tree: FileTree): Promise<string[]> {
  const { source, path, firstRecords } = session;
  if (source.subagentFiles === undefined) return [];
  const names = tree.namesOf(path);
  const found = await source.subagentFiles({
    name: names.at(-1) ?? '',
    folders: names.slice(0, -1),
    modifiedAtEpochMs: tree.modifiedAtEpochMs(path),
    firstRecords,
    list: (folder) => tree.list(tree.near(path, folder)),
    firstRecordOf: (other) => tree.firstRecordOf(tree.near(path, other)),
  });
  return found.map((other) => tree.near(path, other));
}
