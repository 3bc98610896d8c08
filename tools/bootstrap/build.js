import { buildIfStale } from './prepareCheckout.js';

buildIfStale();
