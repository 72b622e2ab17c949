import type { Translate } from '../../core/ui/catalogue.ts';
import { drawnName, nameAmong } from '../../core/ui/names.ts';
import type { Duel } from './records.ts';
import { both, type Pair, type Side } from './rules.ts';

/** The name of a side's figure. */
export const figureOf = (say: Translate, side: Side): string => say(side === 0 ? 'hero' : 'rival');

/** Who each side is, in a picture. A name that cannot be drawn, or told from the other, gives way to the figure's. */
export function drawnNames(say: Translate, { players, bot }: Duel): Pair<string> {
  const names = both((side) => (bot && side === 1 ? say(`duel.${bot}`) : drawnName(players[side].name)));
  return both((side) => (names[0] !== names[1] && names[side]) || figureOf(say, side));
}

/** `2–1`. */
export const score = (pair: Pair<number>): string => pair.join('–');

/** A side's name in a message. */
export function nameOf(say: Translate, { players, bot }: Duel, side: Side): string {
  const { id, name } = players[side];
  const everyone = players.map((player) => ({ member: player.id ?? '', name: player.name }));
  return id
    ? nameAmong({ member: id, name }, everyone)
    : say(bot && side === 1 ? `duel.${bot}` : 'duel.forgotten');
}
