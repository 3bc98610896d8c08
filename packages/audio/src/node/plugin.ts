import { PLUGIN_API_VERSION, type Plugin } from '@tidepet/runtime';
import { createSystemOutput } from './systemOutput.js';

export const plugin: Plugin = {
  name: 'audio',
  apiVersion: PLUGIN_API_VERSION,
  audioBackends: [{ name: 'system', create: createSystemOutput }],
};
