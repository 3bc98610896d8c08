export { drawScreen, plugin, type ScreenOptions } from '@tidepet/render-terminal';
