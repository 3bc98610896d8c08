import { test } from 'node:test';
import { codecContract } from 'tidepet/testing';
import { cborCodec } from './plugin.js';

for (const { name, run } of codecContract(cborCodec)) test(name, run);
