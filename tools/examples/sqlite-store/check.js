import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { storeContract } from 'tidepet/testing';
import { createSqliteStore } from './store.js';

const folder = mkdtempSync(join(tmpdir(), 'sqlite-store-'));
after(() => rmSync(folder, { recursive: true }));

const createStore = () => createSqliteStore(join(folder, `${crypto.randomUUID()}.db`));
for (const { name, run } of storeContract(createStore)) test(name, run);
