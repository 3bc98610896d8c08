import { expect, test } from '@jest/globals';
import { hostChecker } from './hosts.js';
test.each([
    ['localhost:80', true, true],
    ['LOCALHOST.', true, true],
    ['[::1]:80', true, true],
    ['allowed.example:80', true, true],
    ['192.0.2.7:80', false, true],
    ['host.docker.internal:80', false, true],
    ['other.example', false, false],
    ['localhost.other.example', false, false],
    ['localhost:80@other.example', false, false],
    ['', false, false],
])('Host %j: known on loopback %s, and with --host %s', (header, onLoopback, whenShared) => {
    expect(hostChecker('127.0.0.1', ['Allowed.example'])(header)).toBe(onLoopback);
    expect(hostChecker('0.0.0.0', ['Allowed.example'])(header)).toBe(whenShared);
});
