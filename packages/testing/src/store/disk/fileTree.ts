import { DirectoryNode, type Node } from './directoryNode.js';
import { FileNode } from './fileNode.js';

/** An error in the shape of Node's. */
export function systemError(code: string, syscall: string): Error {
  return Object.assign(new Error(`${code}: ${syscall} failed on the faulty disk`), {
    code,
    syscall,
  });
}

function partsOf(path: string): string[] {
  return path.split(/[\\/]/).filter((part) => part !== '');
}

/** A file system in memory. It changes only when it is asked to. */
export class FileTree {
  readonly root = new DirectoryNode();

  directory(path: string): DirectoryNode {
    const node = this.#find(partsOf(path));
    if (node instanceof DirectoryNode) return node;
    throw systemError('ENOTDIR', 'open');
  }

  file(path: string): FileNode {
    const node = this.#find(partsOf(path));
    if (node instanceof FileNode) return node;
    throw systemError('EISDIR', 'open');
  }

  ensureFile(path: string): FileNode {
    const [parent, name] = this.#locate(path);
    if (!parent.entries.has(name)) parent.change([name, new FileNode()]);
    return this.file(path);
  }

  createFile(path: string): FileNode {
    const file = this.ensureFile(path);
    file.truncate(0);
    return file;
  }

  createDirectory(path: string): void {
    const [parent, name] = this.#locate(path);
    if (name === '' || parent.entries.has(name)) throw systemError('EEXIST', 'mkdir');
    parent.change([name, new DirectoryNode()]);
  }

  rename(from: string, to: string): void {
    const node = this.#find(partsOf(from));
    const [parent, oldName] = this.#locate(from);
    const [newParent, newName] = this.#locate(to);
    if (newParent !== parent) throw systemError('EXDEV', 'rename');
    const old = parent.entries.get(newName);
    if (old instanceof DirectoryNode && old.entries.size > 0) {
      throw systemError('ENOTEMPTY', 'rename');
    }
    parent.change([oldName, undefined], [newName, node]);
  }

  removeFile(path: string): void {
    this.file(path);
    this.remove(path);
  }

  removeDirectory(path: string): void {
    if (this.directory(path).entries.size > 0) throw systemError('ENOTEMPTY', 'rmdir');
    this.remove(path);
  }

  /** A file, or a folder with all that is in it. */
  remove(path: string): void {
    const [parent, name] = this.#locate(path);
    parent.change([name, undefined]);
  }

  parentOf(path: string): DirectoryNode {
    return this.#locate(path)[0];
  }

  /** Undefined if nothing is there. */
  nodeAt(path: string): Node | undefined {
    return partsOf(path).reduce<Node | undefined>(
      (node, part) => (node instanceof DirectoryNode ? node.entries.get(part) : undefined),
      this.root,
    );
  }

  #locate(path: string): [parent: DirectoryNode, name: string] {
    const parts = partsOf(path);
    return [this.directory(parts.slice(0, -1).join('/')), parts.at(-1) ?? ''];
  }

  #find(parts: readonly string[]): Node {
    let node: Node = this.root;
    for (const part of parts) {
      if (!(node instanceof DirectoryNode)) throw systemError('ENOTDIR', 'open');
      const child: Node | undefined = node.entries.get(part);
      if (child === undefined) throw systemError('ENOENT', 'open');
      node = child;
    }
    return node;
  }
}
