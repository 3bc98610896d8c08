import { pathToFileURL } from 'node:url';
import { bundle } from './bundle.js';

await import(pathToFileURL(await bundle('main')).href);
