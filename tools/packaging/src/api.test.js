import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeApi } from './describeApi.js';
import { PROJECT } from './project.js';
// Programs rely on every line of the snapshot. Update it only to add to it.
test('the public API is the one in the snapshot', () => {
    expect(describeApi(join(PROJECT, 'node_modules/tidepet'))).toMatchSnapshot();
});
