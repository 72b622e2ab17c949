// A walk through everything that a member can see.

import { vi } from 'vitest';
import { DIRECT, GAMES, GENERAL, look, room } from './discord.ts';
import { registry } from './registry.ts';
import { DOOMED, EASY, HOUR, MINUTE, winningLine } from './world.ts';

const idsOn = (seen) =>
  seen.rows
    .flat()
    .filter(({ disabled }) => !disabled)
    .map(({ custom_id }) => custom_id);

/** Presses the first button whose id matches, since labels differ from language to language. */
export async function tap(member, seen, ...patterns) {
  for (const pattern of patterns) {
    const id = idsOn(seen).find((candidate) => pattern.test(candidate));
    if (!id) throw new Error(`Nothing matches ${pattern} in ${idsOn(seen)} on: ${seen.text}`);
    seen = await member.forge(seen, id);
  }
  return seen;
}

const quit = (member, seen) =>
  tap(
    member,
    seen,
    ...(idsOn(seen).some((id) => id.startsWith('more')) ? [/^more/] : []),
    /^ask.*give-up/,
    /^do/,
  );

/** Wins from the stored board, since the alt text may be in any language. */
async function clear(world, member, seen) {
  const { v, data } = JSON.parse((await world.stored())[`game:${seen.game}`]);
  const { board, mode } = registry.games.read(data, v).state;
  return member.pressAll(seen, ...winningLine({ board }, mode));
}

/** Follows each kind of button from a message once, and on from there. */
async function explore(world, member, seen, followed = new Set()) {
  for (const id of idsOn(seen)) {
    const kind = id.replace(/\d+/g, '');
    // A duel would keep its player from the ones that follow.
    if (followed.has(kind) || /^(act|new-duel)/.test(kind)) continue;
    followed.add(kind);
    world.now += 3000;
    const answer = await member.forge(seen, id);
    if (!answer.modal) await explore(world, member, answer, followed);
  }
}

/** Votes, challenges, duels, seasons and posts. */
async function compete(world, followed) {
  const [ann, bob, admin] = [world.ann, world.bob, world.admin].map((member) => member.in(room(7)));
  await admin.manage('season', { name: '1', start: '?' });
  await admin.manage('season', { name: '1' });
  await admin.manage('champion', { role: world.standIn.stage.roles[1].id });
  await admin.manage('champion', { role: world.standIn.stage.roles[0].id });
  await admin.manage('posts', { channel: room(7).id });
  await admin.manage('language');
  await tap(ann, await admin.run('play', { players: 'vote' }), /teleport$/);

  const post = await ann.run('challenge', { boards: 5 });
  await explore(world, ann, await clear(world, ann, await tap(ann, post, /play$/)), followed);
  const duel = await tap(bob, await ann.run('duel', { member: bob.id }), /accept$/);
  const pad = duel.rows.slice(0, 3).flat();
  for (const member of [admin, ann, bob])
    for (const { custom_id } of pad) await member.forge(duel, custom_id);
  const solo = await admin.run('duel', { bot: 'easy' });
  const stepped = await tap(admin, solo, /^duel-step/);
  await admin.forge(stepped, idsOn(solo)[0].replace(/:1:/, ':2:'));
  await tap(ann, duel, /help$/);
  await tap(ann, await tap(ann, duel, /ask-resign$/), /resign$/);
  await world.pass(HOUR);
  await explore(world, bob, look(post.message), followed);
  await admin.manage('export', { mode: 'duel' });
  await explore(world, admin, await admin.manage('settings'), followed);

  await tap(bob, await bob.run('theme'), /text$/);
  // Only a review that has a slip in two rounds has buttons for them.
  for (let review = solo; !idsOn(review).some((id) => /^duel-review:\d+:\d/.test(id)); ) {
    let heard = await bob.run('duel', { bot: 'hard' });
    while (!idsOn(heard).some((id) => id.endsWith('replay'))) {
      const barred = heard.rows
        .flat()
        .find(({ custom_id, disabled }) => disabled && /^duel-step/.test(custom_id));
      if (barred) await bob.forge(heard, barred.custom_id);
      heard = await tap(bob, heard, /^duel-(step|round)/);
    }
    await explore(world, bob, heard, followed);
    world.now += MINUTE;
    review = await tap(bob, heard, /^duel-review/);
  }
  await bob.in(DIRECT).run('play', { size: 26, mowers: 50, rocks: 40 });
  await bob.in(DIRECT).run('play');
  await tap(bob, await bob.run('theme'), /illustrated$/);
}

/** A knockout of three, from a mistyped start to its podium. */
async function holdTournament(world, followed) {
  const players = [21, 22, 23].map((number) => world.member(number, { ...room(9), denies: 'threads' }));
  const admin = world.admin.in({ ...room(9), denies: 'threads' });
  await admin.run('tournament');
  await admin.manage('time-zone', { zone: 'UTC' });
  await admin.manage('tournament', { name: '1', start: '8' });
  const post = await admin.manage('tournament', { name: '1', start: 'in 20m' });
  for (const player of players) await tap(player, post, /join:$/);
  await tap(players[0], post, /ask-leave:$/);
  await world.pass(10 * MINUTE);
  await tap(admin, post, /^manage/, /start/, /sure$/);
  await world.housekeep();
  const call = world.posts().find((seen) => idsOn(seen).some((id) => id.startsWith('ready')));
  await tap(players[1], call, /^ready/);
  await world.pass(HOUR);
  await world.pass(HOUR);
  await admin.forge(await tap(admin, post, /^manage/), idsOn(post).at(-1), players[2].id);
  await explore(world, admin, await admin.run('tournament'), followed);
}

/** Puzzles, and a level from its grid to its removal. */
async function solveAndMake(world, followed) {
  const [maker, player, admin] = [world.member(31), world.member(32), world.admin].map((member) =>
    member.in(room(10)),
  );
  await explore(
    world,
    player,
    await clear(world, player, await player.run('puzzle', { theme: 'strimmers' })),
    followed,
  );
  await quit(player, await player.run('puzzle', { streak: true }));
  await player.run('stats');
  const type = async (text) =>
    maker.submit(await tap(maker, await maker.run('workshop'), /type:$/), { grid: [text] });
  await type('?');
  await maker.forge(await type(EASY), 'editor:publish:');
  const won = await clear(world, maker, await tap(maker, await maker.run('workshop'), /test:$/));
  await maker.submit(await tap(maker, won, /publish:$/), { name: ['1'] });
  await player.run('levels');
  await explore(world, player, await player.run('levels', { name: '1' }), followed);
  await admin.manage('workshop', {
    import: world.standIn.attach({ name: 'levels.csv', bytes: Buffer.from('?') }),
  });
  await explore(world, admin, await admin.manage('workshop', { mode: 'open' }), followed);
  await explore(world, admin, await admin.run('levels', { name: '1' }), followed);
}

/** Plays every mode and uses every command. The caller watches what is sent. */
export async function tour(world) {
  const { ann, bob, admin } = world;
  const followed = new Set();
  // A busy bot stocks no puzzles. How many it would, and so every later deal, depends on the machine's speed.
  vi.spyOn(performance, 'eventLoopUtilization').mockReturnValue({ utilization: 1 });
  for (const mode of ['quarry', 'campaign']) {
    const dealt = await ann.run('play', { mode });
    await bob.forge(dealt, idsOn(dealt)[0]);
    await bob.run('play');
    await ann.run('play');
    const won = await clear(world, ann, dealt);
    await tap(ann, mode === 'campaign' ? await quit(ann, await tap(ann, won, /^look/)) : won, /^review/);
  }
  await explore(world, ann, await ann.run('play', { size: 9 }), followed);
  await explore(world, bob, await clear(world, bob, await bob.run('daily')), followed);
  await quit(admin, await admin.run('daily'));
  const shared = await ann.in(GAMES).run('play', { board: DOOMED, players: 'everyone' });
  await bob.press(shared, 'wait');
  world.now += MINUTE;
  await bob.press(shared, 'wait');
  await explore(
    world,
    bob,
    await clear(world, bob, await tap(bob, await bob.run('gardens'), /^level/)),
    followed,
  );
  await compete(world, followed);
  await holdTournament(world, followed);
  await solveAndMake(world, followed);
  const doomed = await world.member(8, room(8)).run('play', { board: DOOMED });
  world.now += MINUTE;
  await world.member(8).press(doomed, 'wait');
  await ann.in({ ...GENERAL, refusesFiles: true }).run('play', { board: EASY });
  await ann.in(DIRECT).run('play');
  for (const name of ['resume', 'leaderboard', 'stats', 'theme', 'language', 'help']) {
    await explore(world, ann, await ann.run(name), followed);
    await ann.in(DIRECT).run(name);
  }
  for (const options of [
    { size: 99 },
    { mode: '?' },
    { board: '?' },
    { board: EASY, size: 9 },
    { mode: 'campaign', size: 9 },
    { no: 1 },
  ])
    await ann.run('play', options);
  await ann.manage('channels');
  for (const [name, options] of [
    ['check'],
    ['channels', { add: room(1).id }],
    ['end-game', { member: ann.id }],
    ['remove-results', { member: ann.id }],
    ['bar', { member: ann.id }],
    ['unbar', { member: ann.id }],
    ['reset-leaderboard', { mode: 'daily' }],
    ['erase-server'],
  ]) {
    await explore(world, admin, await admin.manage(name, options), followed);
  }
  await explore(world, ann, await ann.run('forget-me'), followed);
}

/** Every text that a member can read in a request's body. */
export function textsIn(body) {
  const texts = [];
  JSON.stringify(body, function (key, value) {
    const isText =
      ['content', 'label', 'description', 'placeholder'].includes(key) || (key === 'name' && 'value' in this);
    if (isText) texts.push(value);
    return value;
  });
  return texts;
}
