import { DirectoryNode } from './directoryNode.js';
import { FileNode } from './fileNode.js';
/** An error in the shape of Node's. */
export function systemError(code, syscall) {
    return Object.assign(new Error(`${code}: ${syscall} failed on the faulty disk`), {
        code,
        syscall,
    });
}
function partsOf(path) {
    return path.split(/[\\/]/).filter((part) => part !== '');
}
/** A file system in memory. It changes only when it is asked to. */
export class FileTree {
    root = new DirectoryNode();
    directory(path) {
        const node = this.#find(partsOf(path));
        if (node instanceof DirectoryNode)
            return node;
        throw systemError('ENOTDIR', 'open');
    }
    file(path) {
        const node = this.#find(partsOf(path));
        if (node instanceof FileNode)
            return node;
        throw systemError('EISDIR', 'open');
    }
    ensureFile(path) {
        const [parent, name] = this.#locate(path);
        if (!parent.entries.has(name))
            parent.change([name, new FileNode()]);
        return this.file(path);
    }
    createFile(path) {
        const file = this.ensureFile(path);
        file.truncate(0);
        return file;
    }
    createDirectory(path) {
        const [parent, name] = this.#locate(path);
        if (name === '' || parent.entries.has(name))
            throw systemError('EEXIST', 'mkdir');
        parent.change([name, new DirectoryNode()]);
    }
    rename(from, to) {
        const file = this.file(from);
        const [parent, oldName] = this.#locate(from);
        const [newParent, newName] = this.#locate(to);
        if (newParent !== parent)
            throw systemError('EXDEV', 'rename');
        parent.change([oldName, undefined], [newName, file]);
    }
    removeFile(path) {
        this.file(path);
        const [parent, name] = this.#locate(path);
        parent.change([name, undefined]);
    }
    #locate(path) {
        const parts = partsOf(path);
        return [this.directory(parts.slice(0, -1).join('/')), parts.at(-1) ?? ''];
    }
    #find(parts) {
        let node = this.root;
        for (const part of parts) {
            if (!(node instanceof DirectoryNode))
                throw systemError('ENOTDIR', 'open');
            const child = node.entries.get(part);
            if (child === undefined)
                throw systemError('ENOENT', 'open');
            node = child;
        }
        return node;
    }
}
