// Entrants and matches in words.

import { channelMention, hyperlink, messageLink } from 'discord.js';
import type { Translate } from '../../../core/ui/catalogue.ts';
import { dotted } from '../../../core/ui/format.ts';
import { drawnName, literal, nameAmong } from '../../../core/ui/names.ts';
import { both, type Pair, score } from '../../duel/index.ts';
import { finalOf } from '../formats/knockout.ts';
import { FORMATS } from '../formats/pairing.ts';
import type { Match, Tournament } from '../records.ts';
import { isUpcoming } from '../tournament.ts';

/** An entrant's name in a message. One that cannot be drawn has the seed by which the picture knows it. */
export function entrantName(say: Translate, tournament: Tournament, seed: number): string {
  const { entrants } = tournament;
  const { id, name } = entrants[seed] ?? {};
  const namesakes = entrants
    .filter((one) => one.name === name)
    .map((one) => ({ member: one.id ?? '', name }));
  const written = id ? nameAmong({ member: id, name }, namesakes) : say('duel.forgotten');
  return drawnName(name) || isUpcoming(tournament) ? written : `${written} #${seed + 1}`;
}

/** The heading of every message about it. */
export const titleOf = ({ name }: Tournament): string => `🏆 ${literal(name)}`;

/** `Round 2`, or a knockout's own name for it. */
export function roundName(say: Translate, tournament: Tournament, index: number): string {
  const { format, rounds, matches } = tournament;
  const round = matches[index]?.round ?? 0;
  if (FORMATS[format].table || round < rounds - 1) return say('tournament.round', { round, rounds });
  return say(
    round < rounds
      ? 'tournament.semi-final'
      : index > finalOf(tournament)
        ? 'tournament.third'
        : 'tournament.final',
  );
}

/** Leads to where a match is being played: its thread, or its message in the channel. */
export function linkTo(
  say: Translate,
  { scope, channel }: Tournament,
  { call, result, duel }: Match,
): string | undefined {
  if (result || !call) return undefined;
  const { at } = call;
  if (!at) return duel && channelMention(channel);
  return at.channel === channel
    ? hyperlink(say('tournament.watch'), `<${messageLink(at.channel, at.message, scope)}>`)
    : channelMention(at.channel);
}

/** `**Ann** 2–1 Bob`, with how it was decided if not on the lawn. `seeds` are those who are known so far. */
export function matchLine(
  say: Translate,
  tournament: Tournament,
  match: Match,
  seeds: Pair<number | null | undefined> | undefined = match.seeds,
): string {
  const { result, duel } = match;
  const names = both((side) => {
    const seed = seeds?.[side];
    const name = typeof seed === 'number' ? entrantName(say, tournament, seed) : seed === null ? '' : '…';
    return name && result?.winner === side ? `**${name}**` : name;
  });
  const between = result?.rounds ? ` ${score(result.rounds)} ` : duel && !result ? ' ⚔️ ' : ' – ';
  return dotted(
    names.filter(Boolean).join(between),
    result && result.how !== 'played' && say(`match-result.${result.how}`),
    linkTo(say, tournament, match),
  );
}
