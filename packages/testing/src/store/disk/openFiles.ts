import { DirectoryNode, type Node } from './directoryNode.js';

/** The folders in which programs have a file open. */
export class OpenFiles {
  readonly #handles = new Set<{ folder: DirectoryNode }>();

  /** Returns the function that closes it. */
  add(folder: DirectoryNode): () => void {
    const handle = { folder };
    this.#handles.add(handle);
    return () => void this.#handles.delete(handle);
  }

  /** A file that is deleted while it is open still counts, as it does on Windows. */
  hasAnyIn(node: Node | undefined): boolean {
    if (!(node instanceof DirectoryNode)) return false;
    const hasOwn = [...this.#handles].some(({ folder }) => folder === node);
    return hasOwn || [...node.entries.values()].some((child) => this.hasAnyIn(child));
  }

  closeAll(): void {
    this.#handles.clear();
  }
}
