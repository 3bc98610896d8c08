export { useChromium } from './chromium.js';
export { useScriptPage } from './scriptPage.js';
