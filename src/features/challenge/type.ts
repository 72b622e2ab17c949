import { isEmbargoed, isOver } from '../../core/games/game.ts';
import type { GameType } from '../../core/games/game-type.ts';
import { storedUnder } from '../../core/games/record.ts';
import { dotted, relativeTime, sentences } from '../../core/ui/format.ts';
import { challengeControl, control, homeControl } from '../../core/ui/view.ts';
import { lookBack, remixControl } from '../play/index.ts';
import { challengeButton } from './buttons.ts';
import { loadChallenge } from './deadline.ts';
import { CHALLENGE, ChallengeTry, ENTRY } from './records.ts';
import { recordBoard } from './standings.ts';

/** A board of a challenge. It has no teleport, and no fatal step. */
export const CHALLENGE_TRY: GameType<ChallengeTry> = {
  schema: storedUnder('challenge', ChallengeTry),
  metric: 'challenge',
  about: ({ par }) => ({ par }),
  isSecret: ({ endsAt }, { now }) => now < endsAt,
  // An admin may have ended the challenge early, or an outage put its end off.
  async onLoad(tx, game) {
    const endsAt = (await loadChallenge(tx, game.data.id))?.endsAt ?? 0;
    return {
      ...game,
      data: { ...game.data, endsAt },
      stopped: !isOver(game) && endsAt <= tx.now ? 'time-up' : game.stopped,
    };
  },
  homeOf: async (tx, { data }) => (await tx.get(CHALLENGE, data.id))?.channel,
  onEnd: async (tx, game) => ({ ...game, news: await recordBoard(tx, game) }),
  async onErase(tx, { data, owner }) {
    if (((await loadChallenge(tx, data.id))?.endsAt ?? 0) <= tx.now) tx.delete(ENTRY, `${data.id}:${owner}`);
  },
  name: (say) => say('challenge.name'),
  title: (say, { data }) =>
    dotted(`**${say('challenge.name')}**`, say('title.board', data), say('title.par', data)),
  opening: (say) => say('opening.gardens'),
  footer: (say, { game: { data }, now }) =>
    now < data.endsAt ? say('footer.challenge', { time: relativeTime(data.endsAt) }) : say('challenge.over'),
  cost: (say) => say('cost.board'),
  firstTip: (say, { data }) => say('tip.challenge', data),
  lastTip: (say, { game: { data } }, news) =>
    data.number === data.of ? sentences(news && `${news}.`, say('tip.last-board')) : undefined,
  endButtons(say, shown, where) {
    const { id: challenge, number, of } = shown.game.data;
    const { review, replay, copy } = lookBack(say, shown);
    const next = control(say('button.next-board'), challengeButton({ challenge, what: 'play' }), 'main');
    return [
      [control(say('button.standings'), challengeButton({ challenge, what: 'standings' })), review, replay],
      isEmbargoed(shown)
        ? [number < of ? next : homeControl(say, where)]
        : [copy, remixControl(say, shown, where), challengeControl(say, where)],
    ];
  },
};
