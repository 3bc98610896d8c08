import { createScanner } from 'jsonc-parser';
// The library's own `modify` reformats the neighbours of an edit. These change nothing but the
// member that is added or removed, so that removing it gives back the same bytes.
function indentAt(text, offset) {
    const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
    return /^[ \t]*/.exec(text.slice(lineStart, offset))?.[0] ?? '';
}
function endOf({ offset, length }) {
    return offset + length;
}
function splice(text, from, to, insert = '') {
    return text.slice(0, from) + insert + text.slice(to);
}
/** Adds a last element to a list or, with `key`, a last property to an object. */
export function addMember(text, parent, value, key) {
    const newline = text.includes('\r\n') ? '\r\n' : '\n';
    const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const outer = indentAt(text, parent.offset);
    const last = parent.children?.at(-1);
    const isOnOwnLine = last && text.slice(parent.offset, last.offset).includes('\n');
    const indent = isOnOwnLine ? indentAt(text, last.offset) : outer + step;
    const prefix = key === undefined ? '' : `${JSON.stringify(key)}: `;
    const member = `\n${prefix}${JSON.stringify(value, undefined, step)}`;
    const lines = member.replaceAll('\n', newline + indent);
    if (last !== undefined)
        return splice(text, endOf(last), endOf(last), `,${lines}`);
    const closer = endOf(parent) - 1;
    return splice(text, text.slice(0, closer).trimEnd().length, closer, lines + newline + outer);
}
function commaAfter(text, node) {
    const scanner = createScanner(text, true);
    scanner.setPosition(endOf(node));
    scanner.scan();
    return scanner.getTokenOffset();
}
/** Removes an element or a property, and keeps the comments around it. */
export function removeMember(text, member) {
    const siblings = member.parent?.children ?? [];
    const index = siblings.indexOf(member);
    const start = text.slice(0, member.offset).trimEnd().length;
    // A line comment before it needs its line's end.
    const followsComment = !',[{'.includes(text.charAt(start - 1)) || /\/\/[^\n"]*$/.test(text.slice(0, start));
    const from = followsComment ? member.offset : start;
    const previous = siblings[index - 1];
    if (index < siblings.length - 1) {
        const comma = commaAfter(text, member);
        return splice(splice(text, comma, comma + 1), from, endOf(member));
    }
    if (previous !== undefined) {
        const comma = commaAfter(text, previous);
        return splice(splice(text, from, endOf(member)), comma, comma + 1);
    }
    const rest = text.slice(endOf(member));
    return text.slice(0, from) + (followsComment ? rest : rest.replace(/^\s+(?=[\]}])/, ''));
}
