import { installIfStale } from './prepareCheckout.js';

installIfStale();
