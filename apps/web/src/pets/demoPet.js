import { demoEvents } from '@tidepet/runtime';
import { openReader, storeInMemory } from './memoryLog.js';
export const demoPet = {
    id: 'demo',
    title: 'Demo',
    caption: 'A synthetic run',
    look: 'reasoning',
    async open() {
        return { reader: await openReader(await storeInMemory([demoEvents()])), loop: true };
    },
};
