import { say, shellWord } from '../io/messages.js';
import { isStream } from '../io/outputFile.js';
import { writeReport } from '../report/writeReport.js';
import { applyGates } from '../summary/summariseInput.js';
export async function reportInput(context, address, options) {
    const summarised = await writeReport(context, address, options);
    if (!(await isStream(options.out)))
        say(`Wrote ${shellWord(options.out)}.`);
    return applyGates(summarised, options.failOn);
}
