export { useChromium } from './chromium.js';
export type { Chromium, Tab } from './chromium.js';
export { useScriptPage } from './scriptPage.js';
