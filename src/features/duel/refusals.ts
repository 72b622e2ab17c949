import { type Refusal, refusedWith } from '../../core/requests/refusal.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { sentences } from '../../core/ui/format.ts';
import { type Control, control, note } from '../../core/ui/view.ts';
import type { Move } from '../../engine/moves.ts';
import { duelButton } from './buttons.ts';

/** Brings a duel back. */
export const bringControl = (say: Translate, duel: string): Control =>
  control(say('button.bring'), duelButton({ duel, what: 'bring' }), 'main');

/** Why a duel cannot be asked for, joined or pressed. */
export const noDuel = (
  why: 'onlooker' | 'not-invited' | 'own-invitation' | 'oneself' | 'engaged' | 'barred',
): Refusal => refusedWith(why, (say) => note(say(`no-duel.${why}`)));

/** The actor must finish this duel first. */
export const inDuel = (duel: string): Refusal =>
  refusedWith('in-duel', (say) => note(say('no-duel.unfinished'), bringControl(say, duel)));

/** A step was not taken. The actor's earlier choice `stands`, if they have made one. */
export const noStep = (why: 'impossible' | 'fatal', stands: Move | undefined): Refusal =>
  refusedWith(why, (say) => {
    const next = stands
      ? say('duel-refusal.stands', { way: say(`way.${stands}`) })
      : say('duel-refusal.choose');
    return note(sentences(say(`duel-refusal.${why}`), next));
  });
