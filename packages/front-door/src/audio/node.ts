export { createSystemOutput, plugin, type SystemOutputOptions } from '@tidepet/audio/node';
