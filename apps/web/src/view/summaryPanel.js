import { summaryMarkup } from '@tidepet/report/internal/page';
import { toDom } from '../dom.js';
/** Gives a function that fills `panel`. Blocks that have not changed keep focus and selection. */
export function summaryWriter(panel) {
    let blocks = new Map();
    return (summary, skin) => {
        const kept = blocks;
        blocks = new Map();
        for (const markup of summaryMarkup(summary, skin)) {
            const key = JSON.stringify(markup);
            blocks.set(key, kept.get(key) ?? toDom(markup));
        }
        for (const [key, block] of kept) {
            if (!blocks.has(key))
                block.remove();
        }
        for (const [index, block] of [...blocks.values()].entries()) {
            const present = panel.children[index] ?? null;
            if (present !== block)
                panel.insertBefore(block, present);
        }
    };
}
