const VOID_TAGS = ['meta', 'link'];
function escapeText(text) {
    return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
export function toHtml(markup) {
    if (typeof markup === 'string')
        return escapeText(markup);
    const { name, children } = markup;
    const attributes = Object.entries(markup.attributes).map(([key, value]) => value === undefined ? '' : ` ${key}="${escapeText(value)}"`);
    const opening = `<${name}${attributes.join('')}>`;
    return VOID_TAGS.includes(name)
        ? opening
        : `${opening}${children.map(toHtml).join('')}</${name}>`;
}
