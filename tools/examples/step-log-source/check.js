import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { sourceContract } from 'tidepet/testing';
import { stepLog } from './plugin.js';

const records = readFileSync(new URL('steps.log', import.meta.url), 'utf8').split('\n');
const sample = { records, toolCalls: 4, failedToolCalls: 1, privateStrings: ['secret'] };

for (const { name, run } of sourceContract(stepLog, sample)) test(name, run);
