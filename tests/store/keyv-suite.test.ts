import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import keyvTestSuite, { keyvIteratorTests } from '@keyv/test-suite';
import Keyv from 'keyv';
import * as vitest from 'vitest';
import { SqliteAdapter } from '../../src/store/sqlite-adapter.ts';

const folder = mkdtempSync(join(tmpdir(), 'tuft-'));
vitest.afterAll(() => rmSync(folder, { recursive: true, force: true }));

const adapter = () => new SqliteAdapter(join(folder, 'suite.db'));
keyvTestSuite(vitest, Keyv, adapter);
keyvIteratorTests(vitest, Keyv, adapter);
