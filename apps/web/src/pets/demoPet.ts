import { demoEvents } from '@tidepet/runtime';
import { framesOf, openFrames } from './memoryLog.js';
import type { Pet } from './pet.js';

export const demoPet: Pet = {
  id: 'demo',
  title: 'Demo',
  caption: 'A synthetic run',
  look: 'reasoning',
  async open() {
    return { reader: await openFrames(await framesOf([demoEvents()])), loop: true };
  },
};
