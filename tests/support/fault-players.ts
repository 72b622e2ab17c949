// Members who play on through kills and lost answers. Each runs until `isRunning` says no.

import { setTimeout } from 'node:timers/promises';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { RULES } from '../../src/engine/modes.ts';
import { MOVES } from '../../src/engine/moves.ts';
import { runToEnd, solve } from '../../src/engine/solver.ts';
import { look, room } from './discord.ts';
import { botMove, roundIn } from './duel.ts';

export const PLAYERS = 6;
export const SOLO_MODES = ['classic', 'quarry', 'campaign', 'daily'];

export const roll = (dice, sides) => uniformInt(dice, 0, sides - 1);

export const pick = (dice, items) => items[roll(dice, items.length)];

export const isLive = (seen) => ['Give up', 'Yes, give up', 'More'].some((label) => seen?.button(label));

/** Mostly the solver's move. */
function moveOn(seen, dice) {
  const best = runToEnd(solve(seen.board, RULES.quarry, { goal: 'any', budget: 600 })).line?.[0];
  const enabled = MOVES.filter((move) => !seen.button(move).disabled);
  return enabled.includes(best) ? best : enabled.length > 0 ? pick(dice, enabled) : 'Teleport';
}

/** Plays as a member would: mostly well, sometimes twice at once, and on from the last board after any silence. */
export async function playAlone(discord, seat, dice, isRunning) {
  let seen: unknown;
  for (let asked = 0; isRunning(); ) {
    // A new member now and then, since only a member's latest 100 games are kept for the recount.
    const number = seat + PLAYERS * Math.floor(asked / 60);
    const member = discord.member(number, room(number));
    const next = () => {
      if (seen?.button('Resume it')) return member.press(seen, pick(dice, seen.labels));
      if (seen?.button('Next level')) return member.press(seen, 'Next level');
      if (seen?.button('Share')) return member.press(seen, 'Share');
      if (!isLive(seen)) {
        const mode = pick(dice, SOLO_MODES);
        if (++asked % 60 === 0) return undefined;
        return mode === 'daily'
          ? member.run('daily')
          : member.run('play', { mode, private: roll(dice, 4) === 0 });
      }
      if (seen.button('Yes, give up') || roll(dice, 30) === 0)
        return member.press(seen, seen.button('Yes') ? 'Yes' : 'Give up');
      const move = moveOn(seen, dice);
      return Promise.any(Array.from({ length: pick(dice, [1, 1, 1, 2]) }, () => member.press(seen, move)));
    };
    const answer = await next()?.catch(() => seen);
    if (!answer?.text.includes('try again')) seen = answer;
    await setTimeout(20);
  }
}

/** Takes steps, each from the messages as they now are. One that fails is of no concern: the next looks again. */
async function keepOn(isRunning, pause, step) {
  while (isRunning()) {
    await step().catch(() => undefined);
    await setTimeout(pause);
  }
}

/** A new pair every few duels, so that most results pay and some do not. */
export function playDuels(discord, dice, isRunning) {
  let [begun, message] = [0, undefined];
  return keepOn(isRunning, 30, async () => {
    const pair = [0, 1].map((side) =>
      discord.member(100_000 + 2 * Math.floor(begun / 6) + side, room(100_000)),
    );
    const seen = message && look(message);
    if (seen?.button('Show my')) message = (await pair[0].press(seen, 'Show my')).message;
    else if (seen?.button('Accept')) await pair[1].press(seen, 'Accept');
    else if (seen?.button('Next round')?.disabled === false) await pick(dice, pair).press(seen, 'Next round');
    else if (seen?.button('Resign') && roll(dice, 8) === 0)
      await pick(dice, pair).pressAll(seen, 'Resign', 'Yes');
    else if (seen?.button('Resign'))
      await Promise.all(pair.map((one, side) => one.press(seen, botMove(roundIn(seen), side, 'easy', dice))));
    else if (seen?.button('Rematch')) [begun, message] = [begun + 1, undefined];
    else message = (await pair[0].run('duel', { member: pair[1].id })).message;
  });
}

/** Two new members for each challenge, in a channel of its own. */
export function playChallenges(discord, dice, isRunning) {
  let [held, post, boards] = [0, undefined, []];
  return keepOn(isRunning, 30, async () => {
    const pair = [0, 1].map((side) => discord.member(200_000 + 2 * held + side, room(200_000 + held)));
    if (!post?.button('Play')) {
      post = await pair[0].run('challenge', { boards: 2 });
      return;
    }
    const step = (member, seen) =>
      isLive(seen) ? member.press(seen, moveOn(seen, dice)) : member.press(post, 'Play');
    boards = await Promise.all(pair.map((member, side) => step(member, boards[side])));
    if (boards.every(({ text }) => text.startsWith('###'))) [held, post, boards] = [held + 1, undefined, []];
  });
}

/** Two voters on one board. */
export function playVotes(discord, dice, isRunning) {
  let [begun, message] = [0, undefined];
  return keepOn(isRunning, 500, async () => {
    const pair = () =>
      [0, 1].map((side) => discord.member(300_000 + 2 * begun + side, room(300_000 + begun)));
    const seen = message && look(message);
    if (isLive(seen)) return pick(dice, pair()).press(seen, moveOn(seen, dice));
    begun++;
    message = (await pair()[0].run('play', { players: 'vote' })).message;
  });
}

/** Swiss nights of four new members, one after another in a channel of their own. Whoever is behind resigns after a step. */
export function playTournaments(discord, dice, isRunning) {
  let [held, post] = [0, undefined];
  const admin = discord.admin.in(room(400_000));
  return keepOn(isRunning, 50, async () => {
    const four = () => [0, 1, 2, 3].map((seat) => discord.member(400_000 + 4 * held + seat, room(400_000)));
    const own = post && (await four()[0].forge(post, `tournament:${post.exchange.id}:show:`));
    if (!own || /It is over|called off/.test(own.text)) {
      const answer = await admin.manage('tournament', {
        name: `Cup ${++held}`,
        format: 'swiss',
        start: 'in 30d',
      });
      if (answer.button('Join')) post = answer;
    } else if (own.text.includes('Players, 4'))
      await admin.pressAll(await admin.forge(post, `manage-tournament:${post.exchange.id}`), 'Start', 'Yes');
    else if (own.text.includes('Players, ')) await pick(dice, four()).press(post, 'Join');
    for (const message of [...discord.standIn.messages.values()]) {
      if (message.isPrivate || message.channel.parent !== room(400_000).id) continue;
      const seen = look(message);
      const pair = [...seen.text.matchAll(/(?:<@9\d{8}|: member)(\d{6})/g)].map(([, number]) =>
        discord.member(Number(number), message.channel),
      );
      if (seen.button('Ready')) for (const player of pair) await player.press(seen, 'Ready');
      else if (seen.button('Resign') && seen.turn > 1) await pick(dice, pair).pressAll(seen, 'Resign', 'Yes');
      else if (seen.button('Resign'))
        for (const [side, player] of pair.entries())
          await player.press(seen, botMove(roundIn(seen), side, 'medium', dice));
    }
  });
}
