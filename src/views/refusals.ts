// Every way of saying no. Each says what to do instead.

import { channelMention, userMention } from 'discord.js';
import { SIDE } from '../engine/board.ts';
import type { CodeFault } from '../engine/board-code.ts';
import { IDLE_MS, KEPT_DAYS, MAX_TRIES } from '../games/limits.ts';
import type { Game } from '../games/model.ts';
import { isDealt } from '../games/modes.ts';
import type { PendingStart, Refusal } from '../games/outcome.ts';
import type { Button, ButtonOf } from './button-id.ts';
import type { Say } from './catalogue.ts';
import { lines, relativeTime, sentences } from './format.ts';
import { lockedText } from './gardens.ts';
import { type Control, choiceOf, control, note, type View } from './view.ts';

type Audience = ButtonOf<'new'>['audience'];

const startButton = (pending: PendingStart, audience: Audience): Button =>
  'draft' in pending ? { kind: 'draft', audience, ...pending } : { kind: 'new', audience, ...pending };

/** Brings a game back. */
export const resumeControl = (game: Game, label: string, audience: Audience = 'public'): Control =>
  control(label, { kind: 'resume', game: game.id, audience }, 'main');

/** Brings a duel back. */
export const bringControl = (say: Say, duel: string): Control =>
  control(say('button.bring'), { kind: 'duel', duel, what: 'bring' }, 'main');

/** Tells a member why their request changed nothing. */
export function refusalView(say: Say, refusal: Refusal): View {
  const busy = (holder: string): string =>
    say('refusal.busy', { holder: userMention(holder), minutes: IDLE_MS / 60_000 });
  const privateBoard = (button: Button): Control => control(say('button.play-privately'), button, 'main');
  switch (refusal.kind) {
    case 'gone':
      return note(say('refusal.gone', { days: KEPT_DAYS.game }));
    case 'not-yours': {
      const { id, owner, setup, channel } = refusal.game;
      const mode = isDealt(setup.mode) ? setup.mode : 'classic';
      return note(
        say(setup.shared && channel ? 'refusal.not-yours-shared' : 'refusal.not-yours', {
          owner: userMention(owner),
        }),
        setup.given || setup.options
          ? control(
              say(setup.given ? 'button.copy' : 'button.play-privately'),
              { kind: 'again', game: id },
              'main',
            )
          : privateBoard({ kind: 'new', mode, audience: 'private' }),
      );
    }
    case 'confined':
      return note(say('refusal.confined', { channels: refusal.channels.map(channelMention).join(', ') }));
    case 'busy': {
      const { owner, setup } = refusal.rival;
      const text = setup.shared
        ? say('refusal.join', { holder: userMention(owner) })
        : sentences(busy(owner), refusal.isShared && say('refusal.busy-shared'));
      // Nobody else could reach a private board.
      return refusal.isShared
        ? note(text)
        : note(text, privateBoard(startButton(refusal.pending, 'private')));
    }
    case 'parked': {
      const text = sentences(busy(refusal.holder), say('refusal.parked'));
      return refusal.isOwner
        ? note(text, resumeControl(refusal.game, say('button.go-private'), 'private'))
        : note(text);
    }
    case 'unfinished': {
      const { game, pending, isPrivate } = refusal;
      const { mode, turn, campaign } = game.state;
      const cost =
        game.stakes.kind === 'unranked'
          ? game.stakes.voided
            ? 'voided'
            : 'one-unranked'
          : campaign
            ? 'keeps-score'
            : 'is-a-loss';
      const anew = startButton({ ...pending, replaces: game.id }, isPrivate ? 'private' : 'public');
      return choiceOf(
        sentences(say('refusal.unfinished', { mode: say(`mode.${mode}`), turn }), say(`refusal.${cost}`)),
        [control(say('button.start-anew'), anew, 'danger')],
        // A game that others are playing is not taken from them.
        isPrivate && !game.setup.shared
          ? resumeControl(game, say('button.resume-privately'), 'private')
          : resumeControl(game, say('button.resume')),
      );
    }
    case 'nothing-to-resume':
      return note(
        say('refusal.nothing-to-resume'),
        control(say('button.play'), { kind: 'new', mode: 'classic', audience: 'public' }, 'main'),
      );
    case 'out-of-tries':
      return note(
        say('refusal.out-of-tries', { tries: MAX_TRIES, time: relativeTime(refusal.today.endsAt) }),
      );
    case 'no-duel':
      return note(say(`no-duel.${refusal.why}`));
    case 'no-step': {
      const { why, stands } = refusal;
      const next = stands
        ? say('duel-refusal.stands', { way: say(`way.${stands}`) })
        : say('duel-refusal.choose');
      return note(sentences(say(`duel-refusal.${why}`), next));
    }
    case 'in-duel':
      return note(say('no-duel.unfinished'), bringControl(say, refusal.duel));
    case 'too-old':
      return note(say('refusal.too-old', { days: KEPT_DAYS.puzzle - 1 }));
    case 'locked':
      return note(lockedText(say, refusal.garden));
    case 'barred':
    case 'already-shared':
    case 'spoiler':
    case 'no-coach':
    case 'embargoed':
      return note(say(`refusal.${refusal.kind}`));
  }
}

/** A row can claim any number of squares. From this many on, the catalogue says "far too many". */
const COUNTLESS = 1000;

/** Names the row and the cause. Of what was typed it repeats one letter at most. */
export function codeFaultView(say: Say, fault: CodeFault): View {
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
