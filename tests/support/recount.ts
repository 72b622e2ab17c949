// What the tables should hold, worked out from nothing but the games and duels that are stored.

import { rate, rating } from 'openskill';
import { isOver } from '../../src/core/games/game.ts';
import { CHALLENGE_TRY } from '../../src/features/challenge/type.ts';
import { DAILY_TRY } from '../../src/features/daily/type.ts';
import { RANKED } from '../../src/features/play/types.ts';

const byOwner = (games) =>
  [...new Set(games.map(({ owner }) => owner))].map((owner) => [
    owner,
    games.filter((game) => game.owner === owner),
  ]);
const winsIn = (games) => games.filter(({ state }) => state.status === 'won');
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);

/** A mode's rows by member, with the columns of an export. */
export function recountGames(games, mode) {
  const dealt = games
    .filter(({ state, type }) =>
      mode === 'daily' ? type === DAILY_TRY : type === RANKED && state.mode === mode,
    )
    .sort((a, b) => a.pressedAt - b.pressedAt);
  const rows = byOwner(dealt).map(([owner, own]) => {
    const won = winsIn(own);
    if (mode === 'campaign')
      return [owner, { runs: own.length, score: Math.max(...own.map(({ state }) => state.campaign.score)) }];
    if (mode === 'daily')
      return [
        owner,
        won.length > 0 && {
          solved: won.length,
          tries: sum(won, ({ data }) => data.attempt),
          over_par: sum(won, ({ state, data }) => state.turn - data.par),
        },
      ];
    const streaks = own
      .map(({ state }) => (state.status === 'won' ? 'w' : ' '))
      .join('')
      .split(' ');
    return [
      owner,
      {
        games: own.length,
        wins: won.length,
        best_streak: Math.max(...streaks.map((streak) => streak.length)),
      },
    ];
  });
  return Object.fromEntries(rows.filter(([, row]) => row));
}

/** Every result that paid, rated again in order. */
export function recountDuels(duels) {
  const rows = {};
  const paid = duels.filter(
    ({ phase, isUnpaid, players }) =>
      ['played', 'resigned', 'forfeited'].includes(phase.why) &&
      !isUnpaid &&
      players.every(({ hasChosenOnce }) => hasChosenOnce),
  );
  for (const { players, phase } of paid.sort((a, b) => a.id.localeCompare(b.id))) {
    const before = players.map(({ id }) => rows[id] ?? { ...rating(), wins: 0, losses: 0, draws: 0 });
    const skills = rate(
      before.map(({ mu, sigma }) => [{ mu, sigma }]),
      { rank: [Number(phase.winner === 1), Number(phase.winner === 0)] },
    );
    for (const [side, { id }] of players.entries()) {
      const result = phase.winner === undefined ? 'draws' : phase.winner === side ? 'wins' : 'losses';
      rows[id] = { ...before[side], ...skills[side][0], [result]: before[side][result] + 1 };
    }
  }
  return Object.fromEntries(
    Object.entries(rows).map(([id, { mu, sigma, ...record }]) => [
      id,
      { ...record, rating: Math.round(1000 + 40 * (mu - 3 * sigma)) },
    ]),
  );
}

/** A point for each match won in a finished Swiss, and 3, 2 and 1 for its podium, which `placesOf` reads off its post. */
export function recountTournaments(tournaments, placesOf) {
  const rows = {};
  for (const tournament of tournaments.filter(({ stage }) => stage === 'over'))
    for (const [seed, { id }] of tournament.entrants.entries()) {
      const wins = tournament.matches.filter(({ seeds, result }) => seeds[result.winner] === seed).length;
      const place = placesOf(tournament).indexOf(Number(id) % 1e9);
      rows[id] = { points: wins + (place < 0 ? 0 : 3 - place), events: 1 };
    }
  return rows;
}

/** A challenge's rows, without their places. */
export const recountChallenge = (games, id) =>
  byOwner(games.filter((game) => game.type === CHALLENGE_TRY && game.data.id === id && isOver(game))).map(
    ([owner, own]) =>
      `member${Number(owner) % 1e9} ${winsIn(own).length}/${own.length} · ${sum(winsIn(own), ({ state }) => state.turn)}`,
  );

/** The rows of an exported table, by member. */
export function exported({ files: [file] }) {
  const [header, ...lines] = (file?.bytes.toString() ?? '')
    .trim()
    .replaceAll('"', '')
    .split('\r\n')
    .map((line) => line.split(','));
  return Object.fromEntries(
    lines.map((cells) => [
      cells[1].slice(2, -1),
      Object.fromEntries(header.map((name, at) => [name, Number(cells[at])])),
    ]),
  );
}
