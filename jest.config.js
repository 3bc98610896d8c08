import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/packages', '<rootDir>/apps', '<rootDir>/tools'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: [
    '/node_modules/',
    '<rootDir>/tools/(agents|packaging)/',
    '<rootDir>/apps/web/e2e/',
  ],
  testEnvironment: '<rootDir>/tools/bootstrap/testEnvironment.js',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: {
    '^tidepet/package.json$': '<rootDir>/package.json',
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }],
  },
  reporters: ['default', '<rootDir>/tools/bootstrap/skipReporter.js'],
  // Only a hang should reach this: speed belongs to the benchmarks.
  testTimeout: 120_000,
  // Many tests wait for a process or a server.
  maxWorkers: availableParallelism() + 1,
  workerIdleMemoryLimit: '1GB',
};
