import { extname } from 'node:path';
import { UsageError } from '../io/exit.js';
const FORMATS = ['png', 'svg', 'gif', 'wav'];
const STILL_FLAGS = ['at', 'width', 'height', 'theme', 'still', 'skin'];
const FLAGS = [...STILL_FLAGS, 'to', 'speed', 'fps', 'volume'];
const FLAGS_OF = {
    png: STILL_FLAGS,
    svg: STILL_FLAGS,
    gif: [...STILL_FLAGS, 'to', 'speed', 'fps'],
    wav: ['at', 'to', 'volume'],
    sheet: ['width', 'theme', 'skin'],
};
function formatOf({ format, out }) {
    const name = (format ?? extname(out).slice(1)).toLowerCase();
    const known = FORMATS.find((candidate) => candidate === name);
    if (known !== undefined)
        return known;
    throw new UsageError(name === '' ? 'The output names no format.' : `Tidepet cannot render ${JSON.stringify(name)}.`, `End --out with one of these, or give it as --format: ${FORMATS.join(', ')}.`);
}
/** The format to write. A flag that would have no effect on it is refused, not ignored. */
export function checkRequest(address, options) {
    if ([address !== undefined, options.demo, options.forms].filter(Boolean).length !== 1) {
        throw new UsageError('Say which one thing to render.', 'Give an input, --demo or --forms.');
    }
    const format = formatOf(options);
    if (options.forms && format !== 'png') {
        throw new UsageError('The sheet of forms is a PNG.', 'End --out with .png.');
    }
    const allowed = FLAGS_OF[options.forms ? 'sheet' : format];
    const stray = FLAGS.find((flag) => options[flag] !== undefined && !allowed.includes(flag));
    if (stray === undefined)
        return format;
    throw new UsageError(`--${stray} has no effect on ${options.forms ? 'the sheet' : `a .${format} file`}.`, `Leave it out. These apply: ${allowed.map((flag) => `--${flag}`).join(', ')}.`);
}
