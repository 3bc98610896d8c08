import type { FileNode } from './fileNode.js';

export type Node = FileNode | DirectoryNode;

/** Names and what they now lead to. A rename has two, which last or are lost together. */
type Change = readonly (readonly [name: string, node: Node | undefined])[];

function applyChange(entries: Map<string, Node>, change: Change): void {
  for (const [name, node] of change) {
    if (node === undefined) entries.delete(name);
    else entries.set(name, node);
  }
}

/** A folder as programs see it, and as a power cut would leave it. */
export class DirectoryNode {
  entries = new Map<string, Node>();
  readonly #durable = new Map<string, Node>();
  #unsynced: Change[] = [];

  change(...change: Change): void {
    applyChange(this.entries, change);
    this.#unsynced.push(change);
  }

  sync(): void {
    for (const change of this.#unsynced.splice(0)) applyChange(this.#durable, change);
  }

  /** Any of the unsynced changes may last, whatever their order. */
  losePower(random: () => number): void {
    this.#unsynced = this.#unsynced.filter(() => random() < 0.5);
    this.sync();
    this.entries = new Map(this.#durable);
    for (const node of this.entries.values()) node.losePower(random);
  }
}
