import { runToEnd } from '../../src/engine/solver.ts';
import { squareAt } from '../../src/engine/square.ts';
import { botMove as searchMove } from '../../src/features/duel/bot.ts';
import { boardIn, listedIn } from './alt.ts';
import { random } from './boards.ts';

export const botMove = (...position) => runToEnd(searchMove(...position));

const arrivalsIn = (alt, label, about) =>
  [...(new RegExp(`${label}: ([^.]*)`).exec(alt)?.[1].matchAll(/([A-Z])(\d+) in (\d)/g) ?? [])].map(
    ([, column, row, steps]) => ({
      square: squareAt(column.charCodeAt(0) - 65, row - 1),
      steps: Number(steps),
      ...about,
    }),
  );

/** The lawn that a duel's alt text tells. */
export function roundIn({ alt }) {
  const { tuft, mowers, wrecks, rocks } = boardIn(alt);
  const [[rival], theirs] = [listedIn(alt, 'Sedge'), listedIn(alt, 'Chasing Sedge')];
  return {
    turn: 0,
    tufts: [tuft, rival],
    mowers: [mowers.filter((one) => !theirs.includes(one)), theirs],
    wrecks,
    rocks,
    scores: [0, 0],
    mown: [false, false],
    arrivals: [
      ...arrivalsIn(alt, 'Entering from the hedge', { target: 0, isSent: false }),
      ...arrivalsIn(alt, 'Sent by Tuft', { target: 1, isSent: true }),
      ...arrivalsIn(alt, 'Sent by Sedge', { target: 0, isSent: true }),
    ],
  };
}

export const beginDuel = async (host, guest) =>
  guest.press(await host.run('duel', { member: guest.id }), 'Accept');

/** Plays on to the end, with the moves that `pick` gives for a lawn. A missing player is the bot. */
export async function playDuel(players, seen, pick) {
  while (!seen.button('Replay')) {
    if (!seen.button('Next round').disabled) seen = await players[0].press(seen, 'Next round');
    const moves = pick(roundIn(seen));
    for (const [side, player] of players.entries()) seen = await player.press(seen, moves[side]);
  }
  return seen;
}

/** Both choose once, so that there is a result to be had. */
export async function underWay(host, guest) {
  let seen = await beginDuel(host, guest);
  const moves = [0, 1].map((side) => botMove(roundIn(seen), side, 'hard', random(0)));
  for (const [side, player] of [host, guest].entries()) seen = await player.press(seen, moves[side]);
  return seen;
}
