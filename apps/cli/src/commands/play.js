import { demoEvents } from '@tidepet/runtime';
import { readIntoMemory, usingInput } from '../input/usingInput.js';
import { UsageError } from '../io/exit.js';
import { caveatOf } from '../play/caveat.js';
import { openKeyboard } from '../play/keyboard.js';
import { playInTerminal } from '../play/playInTerminal.js';
import { playWithRenderer } from '../play/playWithRenderer.js';
import { printStill } from '../play/printStill.js';
import { HeldWarnings } from '../play/show.js';
async function play(show) {
    if (show.options.renderer !== undefined)
        return playWithRenderer(show, show.options.renderer);
    const keyboard = process.stdout.isTTY && process.env.TERM !== 'dumb' ? openKeyboard() : undefined;
    return keyboard === undefined ? printStill(show) : playInTerminal(show, keyboard);
}
export async function playDemo(context, options) {
    const reader = await readIntoMemory([demoEvents()]);
    const title = 'Tidepet demo: a synthetic run';
    return play({ context, reader, title, options, loops: true, warnings: new HeldWarnings() });
}
export function playInput(context, address, options) {
    const warnings = new HeldWarnings();
    const reading = { ...options, onWarning: (warning) => warnings.add(warning) };
    return usingInput(context, address, reading, async (input) => {
        if (options.follow && !input.isLog) {
            throw new UsageError('Only a log can be followed.', 'Record one with `tidepet run` or the daemon.');
        }
        const reader = await input.reader();
        const title = [caveatOf(reader.origin.pet), input.title].filter(Boolean).join(' · ');
        return play({ context, reader, title, options, loops: false, warnings });
    });
}
