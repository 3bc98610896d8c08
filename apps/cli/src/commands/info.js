import { petSetText } from '@tidepet/report/internal';
import { summaryText } from '@tidepet/runtime';
import { print, printJson } from '../io/messages.js';
import { applyGates, summariseInput } from '../summary/summariseInput.js';
export async function showInfo(context, address, options) {
    const summarised = await summariseInput(context, address, options);
    const { summary } = summarised;
    if (options.json)
        await printJson(summary);
    else
        await print('pets' in summary ? petSetText(summary) : summaryText(summary));
    return applyGates(summarised, options.failOn);
}
