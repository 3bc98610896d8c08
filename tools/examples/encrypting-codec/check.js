import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { codecContract } from 'tidepet/testing';
import { encryptingCodec } from './plugin.js';

process.env.PET_LOG_KEY = randomBytes(32).toString('hex');

for (const { name, run } of codecContract(encryptingCodec())) test(name, run);
