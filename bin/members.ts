// `export-member` and `forget`: for a member who asks the host.

import { pipeline } from 'node:stream/promises';
import { dossierOf } from '../src/core/people/dossier.ts';
import { erasureKey, forgetMember } from '../src/core/people/erase.ts';
import { MEMBER } from '../src/core/people/records.ts';
import { DatabaseError } from '../src/store/backend.ts';
import { usingDatabase } from './database.ts';
import type { Settings } from './settings.ts';

/** `last-tuft export-member ID` */
export const runExportMember = (settings: Settings, id: string): Promise<void> =>
  usingDatabase(settings, 'look', async ({ name }, context) => {
    const dossier = await dossierOf(context, id);
    if (!dossier)
      throw new DatabaseError(`${name} holds nothing about member ${id}. Check the id, and DATABASE_URL.`);
    await pipeline([`${JSON.stringify(dossier, undefined, 2)}\n`], process.stdout);
  });

/** `last-tuft forget ID`. Someone who is not there may be in a backup, so the erasure is remembered all the same. */
export const runForget = (settings: Settings, id: string): Promise<void> =>
  usingDatabase(settings, 'edit', async ({ name }, context) => {
    const wasKnown = await context.store.transact((tx) => tx.get(MEMBER, id));
    await forgetMember(context, id);
    const deed = wasKnown ? `Erased member ${id} from ${name}` : `${name} held nothing about member ${id}`;
    console.log(`${deed}. No restore will bring them back (erasure ${erasureKey('member', id)}).`);
  });
