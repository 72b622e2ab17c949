// A subject is live on one message at a time, which is redrawn when the subject changes elsewhere.
import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from '../store/transaction.ts';
import { DAY_MS } from './calendar.ts';
import type { Context } from './context.ts';
import { setJob } from './jobs.ts';
import { KEPT_DAYS } from './limits.ts';
import { JOB, POSTED } from './records.ts';
import type { Posted, Subject } from './tasks.ts';

const keyOf = ({ kind, id }: Subject): string => `${kind}:${id}`;

/** Discord takes about one edit a second in a channel. */
const CATCH_UP_MS = 1000;

/** Where a subject is live, if anywhere. */
export const postedOf = (tx: Transaction, subject: Subject): Promise<Posted | undefined> =>
  tx.get(POSTED, keyOf(subject));

/** For a subject that is erased, or a message that is. */
export const forgetMessage = (tx: Transaction, subject: Subject): void => tx.delete(POSTED, keyOf(subject));

/** Asks for a subject's message to be redrawn within `delay`. All changes until then share the one edit. */
export async function redrawSoon(tx: Transaction, subject: Subject, delay = 0): Promise<void> {
  const id = `redraw:${keyOf(subject)}`;
  const waiting = await tx.get(JOB, id);
  const isCovered = waiting && !waiting.tries && waiting.due <= tx.now + delay;
  if (!isCovered && (await postedOf(tx, subject)))
    await setJob(tx, id, { due: tx.now + delay, task: { kind: 'redraw', subject } });
}

/**
 * Records that a subject has just been shown, and retires the message that showed it before. Answers and edits can
 * overtake each other, so it is redrawn if it has changed since.
 */
export const noteMessage = (
  { store }: Context,
  subject: Subject,
  posted: Posted,
  hasChanged: (tx: Transaction, wasKnown: boolean) => Promise<boolean>,
): Promise<void> =>
  store.transact(async (tx) => {
    const before = await postedOf(tx, subject);
    if (!isDeepStrictEqual(before, posted))
      tx.set(POSTED, keyOf(subject), posted, tx.now + KEPT_DAYS.game * DAY_MS);
    if (before && before.id !== posted.id)
      await setJob(tx, `retire:${before.id}`, {
        due: tx.now,
        task: { kind: 'retire', subject, posted: before },
      });
    if (await hasChanged(tx, before?.id === posted.id)) await redrawSoon(tx, subject, CATCH_UP_MS);
  });

/** Whether an edit of a subject's message is on its way, and may land on top of an answer. */
export const isBeingRedrawn = async (tx: Transaction, subject: Subject): Promise<boolean> =>
  (await tx.get(JOB, `redraw:${keyOf(subject)}`))?.tries !== undefined;
