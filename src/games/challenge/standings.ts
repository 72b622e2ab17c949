import { ENTRY } from '../../store/kinds.ts';
import type { Transaction } from '../../store/transaction.ts';
import { ownerOf } from '../game.ts';
import { postedOf, redrawSoon } from '../live.ts';
import type { Challenge, ChallengeTry, Game, Player } from '../model.ts';
import type { ChallengeStandings } from '../outcome.ts';
import type { Table } from '../ranking/table.ts';
import { changeStanding, openTable, rankOf, standingOf } from '../ranking/tables.ts';
import { CHALLENGE } from '../records.ts';

const ROWS = 10;

/** Standings are redrawn this often at most. Discord allows few edits to a message that is over an hour old. */
const REDRAW_MS = { fresh: 5000, old: 60_000 };
const FRESH_MS = 50 * 60_000;

const tableOf = ({ day, id }: Challenge): Table => ({
  contest: 'challenge',
  span: 'once',
  key: `${day}.${id}`,
});

/** The games that a member has begun. It outlasts `forget-me`, so that nobody plays a board twice. */
export const entryOf = async (
  tx: Transaction,
  challenge: string,
  member: string,
): Promise<readonly string[]> => (await tx.get(ENTRY, `${challenge}:${member}`)) ?? [];

/** Enters a finished board. Only the turns of a win count. */
export async function recordBoard(tx: Transaction, game: Game, { id }: ChallengeTry): Promise<Game['news']> {
  const challenge = await tx.get(CHALLENGE, id);
  if (!challenge) return undefined;
  const isWon = game.state.status === 'won';
  await changeStanding(tx, ownerOf(game), tableOf(challenge), (row) => {
    const { won, turns, played } = row?.kind === 'challenge' ? row : { won: 0, turns: 0, played: 0 };
    return {
      kind: 'challenge',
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
  tx: Transaction,
  challenge: Challenge,
  reader?: Player,
): Promise<ChallengeStandings> {
  const sorted = await openTable(tx, challenge.place, tableOf(challenge));
  const standing = reader && (await standingOf(tx, reader, tableOf(challenge)));
  return {
    kind: 'standings',
    challenge,
    isOver: tx.now >= challenge.endsAt,
    isPosted: (await postedOf(tx, { kind: 'challenge', id: challenge.id })) !== undefined,
    players: await sorted.size(),
    rows: await sorted.rows(0, ROWS),
    own: standing && { member: reader.id, name: reader.name, standing, rank: await sorted.rankOf(standing) },
  };
}
