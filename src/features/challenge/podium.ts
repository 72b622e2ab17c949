import { type Tx, transact } from '../../core/context.ts';
import type { JobContext } from '../../core/jobs/handlers.ts';
import { liveMessageOf } from '../../core/live/messages.ts';
import { postView } from '../../core/live/posting.ts';
import type { Category } from '../../core/tables/category.ts';
import { openTable } from '../../core/tables/rows.ts';
import { seasonTablesOn } from '../../core/tables/seasons.ts';
import { allTime } from '../../core/tables/table.ts';
import type { Once } from '../../discord/app.ts';
import { enterAwards, HONOURS } from '../leaderboards/index.ts';
import { offerChallengeButton } from './buttons.ts';
import { CHALLENGE, HONOUR, PODIUM } from './records.ts';
import { standingsOf, tableOf } from './standings.ts';
import { podiumView } from './views.ts';

/** With fewer, a member could start challenges and collect their medals alone. */
export const PLAYERS_FOR_A_PODIUM = 3;

const ROWS_A_STEP = 25;

/** Challenges have their tables of honours. Each one's own standings are under this name too. */
export const CHALLENGE_CATEGORY: Category = {
  name: 'challenge',
  position: 70,
  standings: HONOURS,
  periods: ['all', 'season'],
  play: offerChallengeButton(),
  needsOpponent: true,
};

/** Enters some of a finished challenge's players in the server's tables. After the last, the podium is posted. */
export async function honour(
  tx: Tx,
  { challenge: id, first }: { challenge: string; first: number },
): Promise<void> {
  const challenge = await tx.get(CHALLENGE, id);
  if (!challenge) return;
  const { scope, endsAt } = challenge;
  const sorted = await openTable(tx, scope, tableOf(challenge));
  const [players, rows] = [await sorted.size(), await sorted.rows(first, ROWS_A_STEP)];
  const awards = rows.map(({ member, rank, standing, type }) => ({
    player: { id: member, scope },
    points: 0,
    place: players >= PLAYERS_FOR_A_PODIUM && !type.isBlank?.(standing) ? rank : undefined,
  }));
  const seasons = await seasonTablesOn(tx, scope, 'challenge', tx.context.today(endsAt).day);
  if (!challenge.isChosen) await enterAwards(tx, [allTime('challenge'), ...seasons], awards);
  if (first + ROWS_A_STEP < players) await HONOUR.set(tx, { challenge: id, first: first + ROWS_A_STEP });
  else if (players > 0) await PODIUM.set(tx, { challenge: id });
}

/** Where the bot may not post, the challenge's own message has the podium all the same. */
export async function postPodium(
  jobs: JobContext,
  { challenge: id }: { challenge: string },
  once: Once,
): Promise<void> {
  const found = await transact(jobs.context, async (tx) => {
    const challenge = await tx.get(CHALLENGE, id);
    const post = await liveMessageOf(tx, { kind: 'challenge', id });
    return (
      challenge && {
        standings: await standingsOf(tx, challenge),
        locale: post?.locale ?? challenge.locale ?? 'en',
      }
    );
  });
  if (!found) return;
  const { standings, locale } = found;
  const posted = await postView(
    jobs,
    { channel: standings.challenge.channel, locale },
    (say, where) => podiumView(say, standings, where),
    once,
  );
  if (typeof posted === 'string') jobs.log.info({ obstacle: posted }, "Discord refused a challenge's podium");
}
