// Why a game is not started or played. Each says what to do instead.

import { userMention } from 'discord.js';
import { isOf } from '../../core/games/game-type.ts';
import type { Game } from '../../core/games/record.ts';
import type { ButtonId } from '../../core/requests/button.ts';
import { type Refusal, refusedWith } from '../../core/requests/refusal.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { lines, sentences } from '../../core/ui/format.ts';
import { type Control, choiceOf, control, note, type View } from '../../core/ui/view.ts';
import { SIDE } from '../../engine/board.ts';
import type { CodeFault } from '../../engine/board-code.ts';
import type { DealtMode } from '../../engine/modes.ts';
import { type Audience, againButton, draftButton, newButton, PLAY_CLASSIC, resumeButton } from './buttons.ts';
import { IDLE_MS } from './limits.ts';
import { isDealt } from './modes.ts';
import { UNRANKED } from './types.ts';

/** A game that was asked for and not started: a standard one of a mode, or one saved as a draft. */
export type PendingStart = ({ readonly mode: DealtMode } | { readonly draft: string }) & {
  readonly replaces: string | undefined;
};

const startButton = (pending: PendingStart, audience: Audience): ButtonId =>
  'draft' in pending ? draftButton({ audience, ...pending }) : newButton({ audience, ...pending });

/** Brings a game back. */
export const resumeControl = (game: Game, label: string, audience: Audience = 'public'): Control =>
  control(label, resumeButton({ game: game.id, audience }), 'main');

const heldBy = (say: Translate, holder: string): string =>
  say('refusal.busy', { holder: userMention(holder), minutes: IDLE_MS / 60_000 });

const privateBoard = (say: Translate, button: ButtonId): Control =>
  control(say('button.play-privately'), button, 'main');

/** It offers a board of one's own. */
export const notYours = ({ id, owner, setup, channel }: Game): Refusal =>
  refusedWith('not-yours', (say) =>
    note(
      say(setup.shared && channel ? 'refusal.not-yours-shared' : 'refusal.not-yours', {
        owner: userMention(owner),
      }),
      setup.given || setup.options
        ? control(
            say(setup.given ? 'button.copy' : 'button.play-privately'),
            againButton({ game: id }),
            'main',
          )
        : privateBoard(
            say,
            newButton({ mode: isDealt(setup.mode) ? setup.mode : 'classic', audience: 'private' }),
          ),
    ),
  );

/** Another member's game is live in the channel. */
export const busy = ({ owner, setup }: Game, pending: PendingStart, isShared: boolean): Refusal =>
  refusedWith('busy', (say) => {
    const text = setup.shared
      ? say('refusal.join', { holder: userMention(owner) })
      : sentences(heldBy(say, owner), isShared && say('refusal.busy-shared'));
    // Nobody else could reach a private board.
    return isShared ? note(text) : note(text, privateBoard(say, startButton(pending, 'private')));
  });

/** The same, for a game that has lost its channel. */
export const parked = (holder: string, game: Game, isOwner: boolean): Refusal =>
  refusedWith('parked', (say) => {
    const text = sentences(heldBy(say, holder), say('refusal.parked'));
    return isOwner ? note(text, resumeControl(game, say('button.go-private'), 'private')) : note(text);
  });

/** The member must first resume or give up their `game`. */
export const mustFinish = (game: Game, pending: PendingStart, isPrivate: boolean): Refusal =>
  refusedWith('unfinished', (say) => {
    const { mode, turn, campaign } = game.state;
    const ifRanked = campaign ? 'keeps-score' : 'is-a-loss';
    const cost = isOf(UNRANKED, game) ? (game.data.voided ? 'voided' : 'one-unranked') : ifRanked;
    const anew = startButton({ ...pending, replaces: game.id }, isPrivate ? 'private' : 'public');
    return choiceOf(
      sentences(say('refusal.unfinished', { mode: say(`mode.${mode}`), turn }), say(`refusal.${cost}`)),
      [control(say('button.start-anew'), anew, 'danger')],
      // A game that others are playing is not taken from them.
      isPrivate && !game.setup.shared
        ? resumeControl(game, say('button.resume-privately'), 'private')
        : resumeControl(game, say('button.resume')),
    );
  });

export const NOTHING_TO_RESUME: Refusal = refusedWith('nothing-to-resume', (say) =>
  note(say('refusal.nothing-to-resume'), control(say('button.play'), PLAY_CLASSIC, 'main')),
);

/** A row can claim any number of squares. From this many on, the catalogue says "far too many". */
const COUNTLESS = 1000;

/** Names the row and the cause. Of what was typed it repeats one letter at most. */
export function codeFaultView(say: Translate, fault: CodeFault): View {
  const details = {
    ...SIDE,
    ...fault,
    ...('width' in fault && { width: Math.min(fault.width, COUNTLESS) }),
    ...('character' in fault && { character: fault.character.replace(/\p{C}/u, '�') }),
  };
  return note(
    lines(
      say(`code.${fault.cause}`, details),
      say('code.example'),
      sentences(say('letters.key'), say('letters.gardens')),
    ),
  );
}
