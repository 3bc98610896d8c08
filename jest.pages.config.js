import base from './jest.config.js';

/** These tests drive whole pages in Chromium, which is slow, so `npm test` leaves them out. */
export default {
  ...base,
  roots: ['<rootDir>/apps/web/e2e'],
  testPathIgnorePatterns: [],
  maxWorkers: '100%',
};
