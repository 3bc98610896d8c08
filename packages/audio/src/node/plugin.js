import { PLUGIN_API_VERSION } from '@tidepet/runtime';
import { createSystemOutput } from './systemOutput.js';
export const plugin = {
    name: 'audio',
    apiVersion: PLUGIN_API_VERSION,
    audioBackends: [{ name: 'system', create: createSystemOutput }],
};
