import { z } from 'zod';
import type { Player, Tx } from '../../core/context.ts';
import { timeServed } from '../../core/downtime/deadlines.ts';
import { ownerOf } from '../../core/games/game.ts';
import type { Game } from '../../core/games/record.ts';
import { liveMessageOf, redrawSoon, redrawStandingsSoon } from '../../core/live/messages.ts';
import { Count } from '../../core/shapes.ts';
import { changeStanding, openTable, type Row, rankOf } from '../../core/tables/rows.ts';
import { fewest, most, type StandingType } from '../../core/tables/standing.ts';
import type { Table } from '../../core/tables/table.ts';
import { CHALLENGE, type Challenge, type ChallengeTry, ENTRY } from './records.ts';

const BoardsWon = z.object({
  kind: z.literal('challenge'),
  won: Count,
  turns: Count,
  played: Count,
  /** The milliseconds that the wins took. A row of a challenge that was not timed has none. */
  time: Count.optional(),
});

/** `1:07.3` */
const stopwatch = (time: number): string =>
  `${Math.floor(time / 60_000)}:${((time % 60_000) / 1000).toFixed(1).padStart(4, '0')}`;

/** A row of a challenge. */
export const BOARDS_WON: StandingType<z.infer<typeof BoardsWon>> = {
  kind: 'challenge',
  schema: BoardsWon,
  sortKey: ({ won, turns, time }) => most(won) + fewest(turns) + (time === undefined ? '' : fewest(time)),
  isBlank: ({ won }) => won === 0,
  figures: ({ won, played, turns, time }) => [
    `${won}/${played}`,
    turns,
    ...(won > 0 && time !== undefined ? [stopwatch(time)] : []),
  ],
  columns: ({ won, turns, played }) => ({ won, turns, played }),
};

/** A challenge and its top rows. `own` is the reader's, if there is a reader and they have one. */
export interface ChallengeStandings {
  readonly kind: 'standings';
  readonly challenge: Challenge;
  readonly isOpen: boolean;
  readonly isOver: boolean;
  /** Whether its post is known. */
  readonly isPosted: boolean;
  readonly players: number;
  readonly rows: readonly Row[];
  readonly own: Row | undefined;
}

const ROWS = 10;

/** A challenge's own table. */
export const tableOf = ({ day, id }: Challenge): Table => ({
  category: 'challenge',
  span: 'once',
  key: `${day}.${id}`,
});

/** The games that a member has begun. It outlasts `forget-me`, so that nobody plays a board twice. */
export const entryOf = async (tx: Tx, challenge: string, member: string): Promise<readonly string[]> =>
  (await tx.get(ENTRY, `${challenge}:${member}`)) ?? [];

/** Enters a finished board. Only the turns and the time of a win count, and no outage does. */
export async function recordBoard(tx: Tx, game: Game<ChallengeTry>): Promise<Game['news']> {
  const { id, openedAt } = game.data;
  const challenge = await tx.get(CHALLENGE, id);
  if (!challenge) return undefined;
  const isWon = game.state.status === 'won';
  const took =
    openedAt === undefined
      ? undefined
      : Math.floor(timeServed(tx.context.outages(), openedAt, tx.now) / 100) * 100;
  await changeStanding(tx, ownerOf(game), tableOf(challenge), BOARDS_WON, (row) => {
    const { won, turns, played, time = 0 } = row ?? { won: 0, turns: 0, played: 0 };
    return {
      kind: 'challenge' as const,
      won: won + Number(isWon),
      turns: turns + (isWon ? game.state.turn : 0),
      played: played + 1,
      time: took === undefined ? undefined : time + (isWon ? took : 0),
    };
  });
  await redrawStandingsSoon(tx, { kind: 'challenge', id }, challenge.postedAt ?? challenge.startedAt);
  const rank = isWon && (await rankOf(tx, ownerOf(game), tableOf(challenge)));
  return rank ? { rise: { period: 'challenge', to: rank } } : undefined;
}

/** A challenge as it stands. */
export async function standingsOf(
  tx: Tx,
  challenge: Challenge,
  reader?: Player,
): Promise<ChallengeStandings> {
  const sorted = await openTable(tx, challenge.scope, tableOf(challenge));

  return {
    kind: 'standings',
    challenge,
    isOpen: tx.now >= challenge.startedAt,
    isOver: tx.now >= challenge.endsAt,
    isPosted: (await liveMessageOf(tx, { kind: 'challenge', id: challenge.id })) !== undefined,
    players: await sorted.size(),
    rows: await sorted.rows(0, ROWS),
    own: reader && (await sorted.rowOf(reader)),
  };
}

/** If the table is a challenge's, has its post redrawn. */
export async function redrawStandings(tx: Tx, { category, span, key = '' }: Table): Promise<void> {
  if (category === 'challenge' && span === 'once')
    await redrawSoon(tx, { kind: 'challenge', id: key.replace(/.*\./, '') });
}
