import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { manualPages, ROOT } from '@tidepet/test-support';
import { createProgram } from './program.js';
Object.assign(globalThis, { TIDEPET_VERSION: '0.0.0' });
function leavesOf(command, path = []) {
    if (command.commands.length === 0)
        return [[path.join(' '), command]];
    return command.commands.flatMap((child) => leavesOf(child, [...path, child.name()]));
}
const program = createProgram();
const commands = new Map(leavesOf(program));
const flagsOf = (command) => command.options.map((option) => option.long);
const readPage = (page) => readFileSync(join(ROOT, page), 'utf8');
test('the commands and flags are those that programs rely on', () => {
    const usages = [['', program], ...commands].map(([name, command]) => {
        const words = command.registeredArguments.map((it) => (it.required ? '<arg>' : '[arg]'));
        const flags = command.options.map(({ flags, mandatory }) => (mandatory ? flags : `[${flags}]`));
        return ['tidepet', name, ...words, ...flags.sort()].filter(Boolean).join(' ');
    });
    expect(usages.sort()).toMatchSnapshot();
});
test('the commands page has every command, with exactly its flags', () => {
    const rows = readPage('docs/commands.md').split('\n');
    for (const [name, command] of commands) {
        const row = rows.find((it) => new RegExp(`^\\| \`${name}[ \`]`).test(it));
        const hasInput = /INPUT/.test(row);
        const listed = [
            ...(row?.match(/--[a-z-]+/g) ?? []),
            ...(hasInput ? ['--from', '--trace'] : []),
        ];
        const expected = name === 'demo' ? ['--follow'] : flagsOf(command);
        expect([name, ...listed.sort()]).toEqual([name, ...expected.sort()]);
    }
});
test('each command line in the manual uses flags that exist', () => {
    const names = [...commands.keys()].sort((left, right) => right.length - left.length);
    const commandLine = new RegExp(`\\btidepet (${names.join('|')})\\b([^\`\\n|)]*)`, 'g');
    const uses = manualPages().flatMap((page) => [...readPage(page).matchAll(commandLine)]);
    expect(uses.length).toBeGreaterThan(0);
    const unknown = uses.flatMap(([, name, rest]) => {
        const known = ['--help', ...flagsOf(program), ...flagsOf(commands.get(name))];
        const flags = rest.split(' -- ')[0].match(/(?<= )--[a-z-]+/g) ?? [];
        return flags.filter((flag) => !known.includes(flag)).map((flag) => `${name} ${flag}`);
    });
    expect(unknown).toEqual([]);
});
test("the manual's links lead somewhere", () => {
    const anchorOf = (heading) => heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-');
    const broken = manualPages().flatMap((page) => {
        const links = [...readPage(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
        return links.flatMap(([link, path, anchor]) => {
            const target = path === '' ? page : join(dirname(page), path);
            if (!existsSync(join(ROOT, target)))
                return `${page}: ${link}`;
            const headings = anchor ? (readPage(target).match(/(?<=^#+ ).*/gm) ?? []) : [];
            return !anchor || headings.map(anchorOf).includes(anchor) ? [] : `${page}: ${link}`;
        });
    });
    expect(broken).toEqual([]);
});
