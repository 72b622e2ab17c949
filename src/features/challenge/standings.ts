import { z } from 'zod';
import type { Player, Tx } from '../../core/context.ts';
import { ownerOf } from '../../core/games/game.ts';
import type { Game } from '../../core/games/record.ts';
import { liveMessageOf, redrawSoon } from '../../core/live/messages.ts';
import { Count } from '../../core/shapes.ts';
import { changeStanding, openTable, type Row, rankOf } from '../../core/tables/rows.ts';
import { fewest, most, type StandingType } from '../../core/tables/standing.ts';
import type { Table } from '../../core/tables/table.ts';
import { CHALLENGE, type Challenge, type ChallengeTry, ENTRY } from './records.ts';

const BoardsWon = z.object({ kind: z.literal('challenge'), won: Count, turns: Count, played: Count });

/** A row of a challenge. */
export const BOARDS_WON: StandingType<z.infer<typeof BoardsWon>> = {
  kind: 'challenge',
  schema: BoardsWon,
  sortKey: ({ won, turns }) => most(won) + fewest(turns),
  isBlank: ({ won }) => won === 0,
  figures: ({ won, played, turns }) => [`${won}/${played}`, turns],
  columns: ({ won, turns, played }) => ({ won, turns, played }),
};

/** A challenge and its top rows. `own` is the reader's, if there is a reader and they have one. */
export interface ChallengeStandings {
  readonly kind: 'standings';
  readonly challenge: Challenge;
  readonly isOver: boolean;
  /** Whether its post is known. */
  readonly isPosted: boolean;
  readonly players: number;
  readonly rows: readonly Row[];
  readonly own: Row | undefined;
}

const ROWS = 10;

/** Standings are redrawn this often at most. Discord allows few edits to a message that is over an hour old. */
const REDRAW_MS = { fresh: 5000, old: 60_000 };

const FRESH_MS = 50 * 60_000;

const tableOf = ({ day, id }: Challenge): Table => ({
  category: 'challenge',
  span: 'once',
  key: `${day}.${id}`,
});

/** The games that a member has begun. It outlasts `forget-me`, so that nobody plays a board twice. */
export const entryOf = async (tx: Tx, challenge: string, member: string): Promise<readonly string[]> =>
  (await tx.get(ENTRY, `${challenge}:${member}`)) ?? [];

/** Enters a finished board. Only the turns of a win count. */
export async function recordBoard(tx: Tx, game: Game<ChallengeTry>): Promise<Game['news']> {
  const { id } = game.data;
  const challenge = await tx.get(CHALLENGE, id);
  if (!challenge) return undefined;
  const isWon = game.state.status === 'won';
  await changeStanding(tx, ownerOf(game), tableOf(challenge), BOARDS_WON, (row) => {
    const { won, turns, played } = row ?? { won: 0, turns: 0, played: 0 };
    return {
      kind: 'challenge' as const,
      won: won + Number(isWon),
      turns: turns + (isWon ? game.state.turn : 0),
      played: played + 1,
    };
  });
  await redrawSoon(
    tx,
    { kind: 'challenge', id },
    REDRAW_MS[tx.now - challenge.startedAt < FRESH_MS ? 'fresh' : 'old'],
  );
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
    isOver: tx.now >= challenge.endsAt,
    isPosted: (await liveMessageOf(tx, { kind: 'challenge', id: challenge.id })) !== undefined,
    players: await sorted.size(),
    rows: await sorted.rows(0, ROWS),
    own: reader && (await sorted.rowOf(reader)),
  };
}

/** If the table is a challenge's, has its post redrawn. */
export async function redrawStandings(tx: Tx, { category, key = '' }: Table): Promise<void> {
  if (category === 'challenge') await redrawSoon(tx, { kind: 'challenge', id: key.replace(/.*\./, '') });
}
