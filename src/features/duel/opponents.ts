// Each pair's results are kept on both sides or on neither, so that erasing one member finds every mention of them.

import { DM, type Player, type Tx } from '../../core/context.ts';
import { afterSilence } from '../../core/people/members.ts';
import { PROFILE } from '../../core/people/records.ts';
import { profileId } from '../../core/people/roster.ts';
import type { Phrase } from '../../core/ui/catalogue.ts';
import { listed } from '../../core/ui/listing.ts';
import { nameAmong } from '../../core/ui/names.ts';
import { resultFor } from './duel.ts';
import { type HeadToHead, OPPONENTS } from './records.ts';
import { other, type Pair, type Side } from './rules.ts';

const MAX_KEPT = 100;

/** As many as leave room in `stats` for the rest. */
const MAX_SHOWN = 15;

/** Latest first. */
export const opponentsOf = async (tx: Tx, player: Player): Promise<readonly HeadToHead[]> =>
  (await tx.get(OPPONENTS, profileId(player))) ?? [];

const save = (tx: Tx, player: Player, list: readonly HeadToHead[]): void =>
  tx.set(
    OPPONENTS,
    profileId(player),
    list.length > 0 ? list : undefined,
    player.scope === DM ? afterSilence(tx) : undefined,
  );

async function strike(tx: Tx, { id, scope }: Player, from: readonly HeadToHead[]): Promise<void> {
  await tx.getMany(
    OPPONENTS,
    from.map(({ opponent }) => profileId({ id: opponent, scope })),
  );
  for (const { opponent } of from) {
    const them = { id: opponent, scope };
    save(
      tx,
      them,
      (await opponentsOf(tx, them)).filter((one) => one.opponent !== id),
    );
  }
}

/** Counts a result for both. */
export async function noteMeeting(tx: Tx, players: Pair<Player>, winner: Side | undefined): Promise<void> {
  for (const side of [0, 1] as const) {
    const [player, { id: opponent }] = [players[side], players[other(side)]];
    const list = await opponentsOf(tx, player);
    const before = list.find((one) => one.opponent === opponent) ?? {
      opponent,
      wins: 0,
      losses: 0,
      draws: 0,
    };
    const result = resultFor(side, winner);
    const after = [{ ...before, [result]: before[result] + 1 }, ...list.filter((one) => one !== before)];
    save(tx, player, after.slice(0, MAX_KEPT));
    await strike(tx, player, after.slice(MAX_KEPT));
  }
}

/** Erases a member's results against everyone, and everyone's against them. */
export async function forgetMeetings(tx: Tx, player: Player): Promise<void> {
  await strike(tx, player, await opponentsOf(tx, player));
  save(tx, player, []);
}

/** For `stats`: against the reader first, and then against those whom they have met most. */
export async function recordsAgainstEach(
  tx: Tx,
  player: Player,
  reader: string,
): Promise<Phrase | undefined> {
  const weight = ({ opponent, wins, losses, draws }: HeadToHead): number =>
    opponent === reader ? Number.MAX_SAFE_INTEGER : wins + losses + draws;
  const all = (await opponentsOf(tx, player)).toSorted((a, b) => weight(b) - weight(a));
  const profiles = await tx.getMany(
    PROFILE,
    all.slice(0, MAX_SHOWN).map(({ opponent }) => profileId({ ...player, id: opponent })),
  );
  const people = all.map((one, at) => ({ ...one, member: one.opponent, name: profiles[at]?.name }));
  const entries = people.map(
    ({ wins, losses, draws, ...who }) =>
      `${nameAmong(who, people)} ${[wins, losses, draws].slice(0, draws ? 3 : 2).join('–')}`,
  );
  return all.length > 0
    ? (say) => say('duel.against', { list: listed(say, entries, MAX_SHOWN, ', ') })
    : undefined;
}
