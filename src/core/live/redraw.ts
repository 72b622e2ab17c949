// Edits that nobody asked for with a press.

import { subtext } from 'discord.js';
import type { Obstacle } from '../../discord/app.ts';
import { UnreadableRecord } from '../../store/kind.ts';
import { type Tx, transact } from '../context.ts';
import { discordJob, type JobContext, type JobHandler } from '../jobs/handlers.ts';
import { note, type View } from '../ui/view.ts';
import {
  forgetMessage,
  type LiveKey,
  liveMessageOf,
  type MessageRef,
  REDRAW,
  RETIRE,
  redrawSoon,
} from './messages.ts';

function edit(
  { outbound, messages, languages, context }: JobContext,
  posted: MessageRef,
  view: View,
): Promise<Obstacle | undefined> {
  const message = messages.of(languages.sayIn(posted.locale), view, String(context.clock()));
  return outbound.edit({ ...posted, mayEdit: posted.abilities.mayEdit }, message);
}

/** Brings a live message up to date. One that cannot be edited is forgotten until its next press. */
export async function redraw(jobs: JobContext, { key }: { key: LiveKey }): Promise<void> {
  const { context, languages, log } = jobs;
  const { registry } = context;
  const type = registry.live.get(key.kind);
  if (!type)
    throw new UnreadableRecord(
      `posted:${key.kind}:${key.id}`,
      'is of a kind that this version does not know',
    );
  const [posted, state] = await transact(context, async (tx) => {
    const at = await liveMessageOf(tx, key);
    return [at, at && (await type.read(tx, key.id))] as const;
  });
  if (!posted || !state) return;
  const view = type.view(languages.sayIn(posted.locale), state, { abilities: posted.abilities, registry });
  const obstacle = await edit(jobs, posted, view);
  if (!obstacle) return;
  log.debug({ shows: key.kind, obstacle }, 'A message cannot be edited');
  await transact(context, async (tx) => {
    if ((await liveMessageOf(tx, key))?.id === posted.id) forgetMessage(tx, key);
  });
}

/** Takes the picture and the buttons off a message that another has replaced. A press may bring it back meanwhile. */
async function retire(
  jobs: JobContext,
  { key, posted }: { key: LiveKey; posted: MessageRef },
): Promise<void> {
  const { context, languages } = jobs;
  const isLive = async (tx: Tx): Promise<boolean> => (await liveMessageOf(tx, key))?.id === posted.id;
  if (!(await transact(context, isLive)))
    await edit(jobs, posted, note(subtext(languages.sayIn(posted.locale)('notice.moved'))));
  await transact(context, async (tx) => {
    if (await isLive(tx)) await redrawSoon(tx, key);
  });
}

/** Every process looks at the jobs at least this often. */
const HANDOVER_MS = 70_000;

/** Only the process that holds a token can edit with it. */
const needsAnothersToken = (
  { outbound }: JobContext,
  posted: MessageRef | undefined,
  late: number,
): boolean =>
  posted !== undefined && !posted.abilities.mayEdit && !outbound.hasToken(posted.id) && late < HANDOVER_MS;

/** The two jobs that keep live messages true. */
export const LIVE_JOBS: readonly JobHandler[] = [
  discordJob(REDRAW, redraw, {
    isElsewhere: async (jobs, { key }, tx, due) =>
      needsAnothersToken(jobs, await liveMessageOf(tx, key), tx.now - due),
  }),
  discordJob(RETIRE, retire, {
    isElsewhere: (jobs, { posted }, tx, due) => needsAnothersToken(jobs, posted, tx.now - due),
  }),
];
