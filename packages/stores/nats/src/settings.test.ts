import { inspect } from 'node:util';
import { expect, test } from '@jest/globals';
import { withoutCredentials } from '@tidepet/log';
import { optionsFromEnvironment } from './environment.js';
import { plugin } from './index.js';
import { settingsOf } from './settings.js';

const [provider] = plugin.stores;

function failureOf(action) {
  try {
    return action();
  } catch (error) {
    return error;
  }
}

test.each([
  ['nats://host/pet', 'nats://host', 'pet'],
  ['NATS://host:4333/pet/', 'nats://host:4333', 'pet'],
  ['nats://[::1]:4333/org/job%201', 'nats://[::1]:4333', 'org/job 1'],
  ['nats://a:1,b:2/100%', 'nats://a:1,b:2', '100%'],
  ['nats://me:p/w@d@host/pet', 'nats://me:p/w@d@host', 'pet'],
])('locates %s', (address, storeAddress, name) => {
  expect(provider.locate(address)).toEqual({ storeAddress, name });
});

test.each([
  'nats://me:hunter2@host',
  'nats://me:hunter2@/pet',
  'nats://me:hunter2/pet',
  'nats://me:hunter2@host:70000/pet',
  'nats://host/pet?token=hunter2',
  'nats://me:hunter2@host/@scope/pet',
  'nats://host:4222/hunter2@scope/pet',
])('refuses %s without quoting it', (address) => {
  const error = failureOf(() => provider.locate(address));
  expect(error.code).toBe('nats-bad-address');
  expect(inspect(error)).not.toContain('hunter2');
});

test.each([
  ['nats://me:p/w@d@host/pet', 'nats://host/pet'],
  ['nats://token@host', 'nats://host'],
  ['logs/me@host', 'logs/me@host'],
  ['file:///logs/me@host', 'file:///logs/me@host'],
])('shows %s as %s', (address, shown) => {
  expect(withoutCredentials(address)).toBe(shown);
});

const settingsFrom = (env) =>
  settingsOf({ address: 'nats://host', ...optionsFromEnvironment(env) });

test('reads its settings from the environment', () => {
  const env = {
    TIDEPET_NATS_STREAM: 'ci',
    TIDEPET_NATS_REPLICAS: '3',
    TIDEPET_NATS_RETENTION: '1.5h',
    TIDEPET_NATS_MAX_BYTES: '2 GiB',
  };
  const expected = { stream: 'ci', replicas: 3, retentionMs: 5_400_000, maxBytes: 2 ** 31 };
  expect(settingsFrom(env)).toMatchObject(expected);
  expect(settingsFrom({ TIDEPET_NATS_RETENTION: 'forever' }).retentionMs).toBe(Infinity);
});

test.each([
  ['TIDEPET_NATS_STREAM', 'a.b'],
  ['TIDEPET_NATS_REPLICAS', '9'],
  ['TIDEPET_NATS_REPLICAS', '1.5'],
  ['TIDEPET_NATS_RETENTION', '7'],
  ['TIDEPET_NATS_RETENTION', '0d'],
  ['TIDEPET_NATS_MAX_BYTES', 'lots'],
])('refuses %s=%s', (variable, value) => {
  expect(failureOf(() => settingsFrom({ [variable]: value })).code).toBe('nats-bad-setting');
});
