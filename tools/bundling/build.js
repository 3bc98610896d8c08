import { mkdirSync, rmSync } from 'node:fs';
import { runSetupStep } from '../bootstrap/prepareCheckout.js';
import { buildCommand } from './buildCommand.js';
import { buildLibrary } from './buildLibrary.js';

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist', { recursive: true });
await Promise.all([buildCommand(), buildLibrary()]);
runSetupStep(process.execPath, ['apps/web/build.js']);
// Types take most of the time, and only an installed package needs them.
if (!process.argv.includes('--no-types')) (await import('./buildTypes.js')).buildTypes();
