import { STANDARD_STREAM } from '@tidepet/node/internal';
import { renderFormSheet, renderPng, renderSvg } from '@tidepet/render-image';
import { demoEvents, Survey } from '@tidepet/runtime';
import { readIntoMemory, usingInput } from '../input/usingInput.js';
import { UsageError } from '../io/exit.js';
import { say, shellWord } from '../io/messages.js';
import { isStream, refuseOverwrite, writeOutput } from '../io/outputFile.js';
import { caveatOf } from '../play/caveat.js';
import { renderAnimation } from '../render/animation.js';
import { checkRequest } from '../render/request.js';
import { renderSoundtrack } from '../render/soundtrack.js';
import { renderStill } from '../render/still.js';
const RENDERERS = {
    png: (subject) => renderStill(subject, renderPng),
    svg: (subject) => renderStill(subject, renderSvg),
    gif: renderAnimation,
    wav: renderSoundtrack,
};
async function save(chunks, { out, force }, content) {
    await writeOutput(out, chunks, force);
    if (!(await isStream(out)))
        say(`Wrote ${shellWord(out)}: ${content}.`);
}
export async function renderInput(context, address, options) {
    const format = checkRequest(address, options);
    if (options.out === STANDARD_STREAM && format !== 'svg' && process.stdout.isTTY) {
        throw new UsageError(`A terminal cannot show a .${format} file.`, 'Pipe it, or name a file.');
    }
    await refuseOverwrite(options.out, options.force);
    const { width, height, theme, caption, still: reducedMotion } = options;
    const skin = context.skin(options.skin);
    if (options.forms) {
        return save([renderFormSheet({ width, theme, skin })], options, 'every form and state');
    }
    const render = async (reader) => {
        const survey = new Survey(reader);
        await survey.catchUp();
        const label = caveatOf(reader.origin.pet);
        const look = { width, height, theme, skin, caption, reducedMotion, label };
        const { chunks, time } = RENDERERS[format]({
            reader,
            timeline: survey.timeline(),
            options,
            look,
        });
        return save(chunks, options, time);
    };
    if (address === undefined)
        return render(await readIntoMemory([demoEvents()]));
    return usingInput(context, address, options, async (input) => render(await input.reader()));
}
