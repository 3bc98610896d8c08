import { createScanner, visit, type Node } from 'jsonc-parser';

// The library's own `modify` reformats the neighbours of an edit. These change nothing but the
// member that is added or removed, so that removing it gives back the same bytes.

function indentAt(text: string, offset: number): string {
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  return /^[ \t]*/.exec(text.slice(lineStart, offset))?.[0] ?? '';
}

type Range = Pick<Node, 'offset' | 'length'>;

function endOf({ offset, length }: Range): number {
  return offset + length;
}

function splice(text: string, from: number, to: number, insert = ''): string {
  return text.slice(0, from) + insert + text.slice(to);
}

/** Adds a last element to a list or, with `key`, a last property to an object. */
export function addMember(text: string, parent: Node, value: unknown, key?: string): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = indentAt(text, parent.offset);
  const last = parent.children?.at(-1);
  const isOnOwnLine = last && text.slice(parent.offset, last.offset).includes('\n');
  const indent = isOnOwnLine ? indentAt(text, last.offset) : outer + step;
  const prefix = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const member = `\n${prefix}${JSON.stringify(value, undefined, step)}`;
  const lines = member.replaceAll('\n', newline + indent);
  if (last !== undefined) return splice(text, endOf(last), endOf(last), `,${lines}`);
  const closer = endOf(parent) - 1;
  return splice(text, text.slice(0, closer).trimEnd().length, closer, lines + newline + outer);
}

function commaAfter(text: string, node: Node): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return scanner.getTokenOffset();
}

function commentsOf(text: string): Range[] {
  const comments: Range[] = [];
  visit(text, { onComment: (offset, length) => void comments.push({ offset, length }) });
  return comments;
}

export function holdsComment(text: string, node: Node): boolean {
  return commentsOf(text).some(({ offset }) => offset > node.offset && offset < endOf(node));
}

/** Removes an element or a property, and keeps the comments around it. */
export function removeMember(text: string, member: Node): string {
  const siblings = member.parent?.children ?? [];
  const isLast = member === siblings.at(-1);
  const beforeComma = isLast ? siblings.at(-2) : member;
  const comma = beforeComma ? commaAfter(text, beforeComma) : text.length;
  const withoutComma = splice(text, comma, comma + 1);
  const shift = comma < member.offset ? 1 : 0;
  const head = withoutComma.slice(0, member.offset - shift);
  const rest = withoutComma.slice(endOf(member) - shift);
  const start = head.trimEnd().length;
  const comment = commentsOf(head).find((range) => endOf(range) >= start);
  if (comment === undefined) {
    return head.trimEnd() + (siblings.length > 1 ? rest : rest.replace(/^\s+(?=[\]}])/, ''));
  }
  // A line comment needs its line's end.
  return (/^[\r\n]/.test(rest) ? head.slice(0, endOf(comment)) : head) + rest;
}
