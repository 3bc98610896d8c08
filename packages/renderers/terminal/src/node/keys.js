const SEEK_SECONDS = new Map([
    ['left', -5],
    ['right', 5],
    ['down', -60],
    ['up', 60],
    ['pagedown', -600],
    ['pageup', 600],
]);
const COMMANDS = new Map([
    ['space', 'pause'],
    ['p', 'pause'],
    ['+', 'faster'],
    ['=', 'faster'],
    ['-', 'slower'],
    ['_', 'slower'],
    ['e', 'next-error'],
    ['i', 'skip-idle'],
    ['f', 'feed'],
    ['a', 'attention'],
    ['r', 'restart'],
    ['home', 'restart'],
    ['l', 'live'],
    ['end', 'live'],
    ['m', 'mute'],
    [']', 'volume-up'],
    ['[', 'volume-down'],
    ['q', 'quit'],
    ['escape', 'quit'],
]);
export function commandFor(key) {
    const name = key.name ?? key.sequence ?? '';
    if (key.ctrl)
        return name === 'c' || name === 'd' ? { type: 'quit' } : undefined;
    const seconds = SEEK_SECONDS.get(name);
    if (seconds !== undefined)
        return { type: 'seek', seconds };
    const type = COMMANDS.get(name);
    return type === undefined ? undefined : { type };
}
