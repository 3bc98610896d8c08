import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { publishedNames } from './tools/workspace/publishedNames.js';

const API = ['layer:core', 'layer:log', 'layer:dots', 'layer:plugin-api'];
const ENGINE = [...API, 'layer:projections', 'layer:recorder', 'layer:player'];
const PORTS = [...ENGINE, 'layer:intake', 'layer:runtime'];
const LIBRARIES = [...PORTS, 'layer:plugin', 'layer:server', 'layer:library'];

/** Which way imports may point. Only libraries and apps name plugins, and nothing imports an app. */
const DIRECTIONS = {
  'layer:core': [],
  'layer:log': ['layer:core'],
  'layer:dots': ['layer:core'],
  'layer:plugin-api': ['layer:core', 'layer:log', 'layer:dots'],
  'layer:projections': API,
  'layer:recorder': [...API, 'layer:projections'],
  'layer:player': [...API, 'layer:projections'],
  'layer:intake': ENGINE,
  'layer:runtime': [...ENGINE, 'layer:intake'],
  'layer:plugin': PORTS,
  'layer:server': PORTS,
  'layer:testing': PORTS,
  'layer:library': LIBRARIES,
  'layer:front-door': [...LIBRARIES, 'layer:testing'],
  'layer:app': LIBRARIES,
  'layer:tool': ['*'],
  'platform:portable': ['platform:portable'],
  'platform:browser': ['platform:portable', 'platform:browser'],
};

function boundaries(allow) {
  const depConstraints = Object.entries(DIRECTIONS).map(([sourceTag, tags]) => ({
    sourceTag,
    onlyDependOnLibsWithTags: tags,
  }));
  // Commands load their packages lazily, to start quickly.
  return ['error', { allow, depConstraints, checkDynamicDependenciesExceptions: ['@tidepet/**'] }];
}

const TESTS = ['**/*.test.ts', 'packages/*/test/**', 'apps/*/e2e/**'];

const TEST_PARTS = [
  '@tidepet/runtime',
  '@tidepet/testing',
  '@tidepet/test-support',
  '@tidepet/test-support/*',
  '@tidepet/codec-*',
  '@tidepet/packs',
  '@tidepet/store-file',
  '@tidepet/report/internal/otlp',
];

const SERVER_PARTS = ['@tidepet/history', '@tidepet/server'];

const UNPUBLISHED_NAMES = {
  group: ['@tidepet/*'],
  allowImportNamePattern: `^(${publishedNames().join('|')})$`,
  message: 'A built-in plugin may use only what packages/front-door publishes.',
};

const BEYOND_THE_KIT = {
  regex: String.raw`^\.\./(?!kit/index\.js$|copied/|otlp/)`,
  message: "An agent is written with the published kit, and imports no other agent's folder.",
};

export default defineConfig(
  { ignores: ['**/dist/', '.agents/', '.nx/', 'coverage/', '**/generated/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': boundaries([]),
      '@typescript-eslint/consistent-type-imports': 'error',
      'no-nested-ternary': 'error',
      eqeqeq: 'error',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{packages,apps}/**/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { project: 'tsconfig.eslint.json', tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      // An async function with no await turns a throw into the rejection that its port promises.
      '@typescript-eslint/require-await': 'off',
      // Our interfaces write callbacks as methods, and those never use `this`.
      '@typescript-eslint/unbound-method': 'off',
      // A caught value or an abort's reason is passed on as it is.
      '@typescript-eslint/prefer-promise-reject-errors': 'off',
    },
  },
  {
    files: ['packages/{core,dots}/src/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-imports': ['error', 'rxjs'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['packages/{sources,audio,companion,codecs/*,stores/*,renderers/*}/src/**/*.ts'],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [UNPUBLISHED_NAMES] }] },
  },
  {
    files: ['packages/sources/src/*/*.ts'],
    ignores: [...TESTS, 'packages/sources/src/{activities,kit,otlp}/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [UNPUBLISHED_NAMES, BEYOND_THE_KIT] }],
    },
  },
  {
    files: TESTS,
    rules: { '@nx/enforce-module-boundaries': boundaries(TEST_PARTS) },
  },
  {
    // A page's tests serve it with the real server.
    files: ['apps/web/e2e/**'],
    rules: { '@nx/enforce-module-boundaries': boundaries([...TEST_PARTS, ...SERVER_PARTS]) },
  },
  {
    // These import the built package, as its users do.
    files: ['tools/examples/**', 'apps/*/e2e/fixtures/**'],
    rules: {
      '@nx/enforce-module-boundaries': boundaries([
        'tidepet',
        'tidepet/*',
        '../../../../dist/lib/*',
        '../../../../tools/examples/**',
      ]),
    },
  },
  {
    // A tool's scripts may run before any install, when no package name resolves.
    files: ['tools/*/*.js'],
    rules: {
      '@nx/enforce-module-boundaries': boundaries(['../bootstrap/*', '../../jest.config.js']),
    },
  },
  { files: ['tools/examples/live-page/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
);
