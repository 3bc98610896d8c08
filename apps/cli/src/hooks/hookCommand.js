import { existsSync, realpathSync } from 'node:fs';
import { shellWord } from '../io/messages.js';
/** Package managers keep these pointing at Node through upgrades. */
const STABLE_NODES = ['/opt/homebrew/bin/node', '/usr/local/bin/node', '/usr/bin/node'];
const WORD = String.raw `(?:[\w@%+=:,./-]|'[^']*'|"[^"]*"|\\')+`;
const OWN_COMMAND = new RegExp(`^(${WORD}) (${WORD}) hook --agent ([\\w-]+)(?: --dir (${WORD}))?$`);
const QUOTED_PART = /'([^']*)'|"([^"]*)"|\\(')/g;
function quote(word) {
    const quoted = shellWord(word);
    if (quoted === word || process.platform !== 'win32')
        return quoted;
    // Both cmd.exe and Git Bash read this form.
    return `"${word.replaceAll('\\', '/')}"`;
}
function unquote(word) {
    return word.replace(QUOTED_PART, '$1$2$3');
}
export function ownHookCommand(agent, directory) {
    const isThisNode = (path) => existsSync(path) && realpathSync(path) === process.execPath;
    const node = STABLE_NODES.find(isThisNode) ?? process.execPath;
    return { node, script: realpathSync(process.argv[1] ?? ''), agent, directory };
}
export function hookArguments({ script, agent, directory }) {
    return [script, 'hook', '--agent', agent, ...(directory ? ['--dir', directory] : [])];
}
export function formatHookCommand(command) {
    return [command.node, ...hookArguments(command)].map(quote).join(' ');
}
/** Undefined for any command that `hooks install` did not write, from whichever folder. */
export function parseHookCommand(text) {
    const [, node, script, agent, directory] = OWN_COMMAND.exec(String(text)) ?? [];
    if (!node || !script || !agent || !/[/\\]tidepet\.cjs$/.test(unquote(script)))
        return undefined;
    const paths = { node: unquote(node), script: unquote(script) };
    return { ...paths, agent, directory: directory && unquote(directory) };
}
