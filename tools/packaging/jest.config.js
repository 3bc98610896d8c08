import base from '../../jest.config.js';

/** These tests install the package, so they need the npm registry, and `npm test` leaves them out. */
export default {
  ...base,
  rootDir: '../..',
  roots: ['<rootDir>/tools/packaging'],
  testPathIgnorePatterns: [],
  globalSetup: '<rootDir>/tools/packaging/installTarball.js',
  globalTeardown: '<rootDir>/tools/packaging/removeInstall.js',
  maxWorkers: '100%',
  testTimeout: 400_000,
};
