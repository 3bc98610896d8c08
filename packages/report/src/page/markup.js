export function tag(name, attributes, ...children) {
    return { name, attributes, children };
}
