import { chromium } from 'playwright-core';
import { findProgram } from '../findProgram.js';
const FLAGS = [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
];
export function launchChromium() {
    const executablePath = findProgram('chromium');
    if (executablePath === undefined)
        throw new Error('Chromium is needed, and is not on the PATH.');
    return chromium.launch({ executablePath, args: FLAGS });
}
