import base, { SLOW_SUITES } from './jest.config.js';

export default {
  ...base,
  testMatch: undefined,
  testRegex: SLOW_SUITES.map((start) => `${start}.*\\.test\\.ts$`),
  testPathIgnorePatterns: ['/node_modules/'],
  maxWorkers: '100%',
};
