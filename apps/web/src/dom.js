const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const SVG_TAGS = ['svg', 'path', 'rect'];
/** Leaves an equal value alone, so that it is cheap to call on every frame. */
export function setAttributes(target, attributes) {
    for (const [key, value] of Object.entries(attributes)) {
        if (value === undefined)
            target.removeAttribute(key);
        else if (target.getAttribute(key) !== value)
            target.setAttribute(key, value);
    }
}
export function setText(target, text) {
    if (target.textContent !== text)
        target.textContent = text;
}
export function setShown(target, isShown) {
    target.toggleAttribute('hidden', !isShown);
}
export function element(name, attributes = {}, ...children) {
    const created = document.createElement(name);
    setAttributes(created, attributes);
    created.append(...children);
    return created;
}
export function toDom({ name, attributes, children }) {
    const created = SVG_TAGS.includes(name)
        ? document.createElementNS(SVG_NAMESPACE, name)
        : document.createElement(name);
    setAttributes(created, attributes);
    created.append(...children.map((child) => (typeof child === 'string' ? child : toDom(child))));
    return created;
}
