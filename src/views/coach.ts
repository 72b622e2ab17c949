// Looking back on a game or a daily that is over.
import { subtext, userMention } from 'discord.js';
import { makeBoardCode } from '../engine/board-code.ts';
import type { Review } from '../engine/coach.ts';
import { begin } from '../engine/state.ts';
import { type DailyResult, MAX_TRIES, type PastPuzzle } from '../games/daily.ts';
import type { Shown } from '../games/outcome.ts';
import { MAX_FRAMES } from '../render/gif.ts';
import type { Scene } from '../render/scene.ts';
import { pictureOf } from './board.ts';
import { sceneOf, stageScenes, targetOf } from './scene.ts';
import { control, note, type Picture, type View } from './view.ts';
import { ARROWS, againstPar, counted, DEEDS, dayName, MODE_NAMES } from './words.ts';

/** A forced win uses no teleport and no tool, so the words claim no more than that. */
export function reviewView({ game, theme }: Shown, review: Review): View {
  const copy = control('Try this board', { kind: 'copy', game: game.id });
  const heading = `**Review**${game.state.campaign ? ` of level ${game.state.campaign.level}` : ''}`;
  if (review.kind !== 'slip') {
    const verdicts = {
      clean: 'Nothing to mend: no forced win was ever thrown away.',
      hopeless: 'There was no forced win at any turn: no line of steps could have done it.',
      undecided: 'This game has more lines than I can check, so I cannot say where it turned.',
    };
    const text = `${heading}\n${verdicts[review.kind]}`;
    if (review.kind !== 'hopeless') return note(text, copy);
    const quarry = control('Play a quarry', { kind: 'new', mode: 'quarry', audience: 'public' }, 'main');
    return note(`${text} A quarry is always dealt with one.`, copy, quarry);
  }
  const { state, played, line } = review;
  const scene = {
    ...sceneOf(state, undefined, theme),
    advice: targetOf(state, line[0]),
    message: 'The star keeps the win',
  };
  const text = [
    heading,
    `${state.turn > 0 ? `After turn ${state.turn}` : 'At the deal'} there was a forced win in ${counted(line.length, 'turn')}:`,
    line.map((move) => ARROWS[move]).join(' '),
    played
      ? `Instead the Doctor ${DEEDS[played]}, and steps alone could no longer win.`
      : 'The game was left there.',
  ];
  return { text: text.join('\n'), picture: pictureOf(scene), rows: [[copy]] };
}

function filmOf(scenes: readonly Scene[]): Picture {
  const last = scenes.at(-1);
  if (!last) throw new RangeError('A film needs a scene');
  return { ...pictureOf(last), film: scenes };
}

/** The game as a GIF. */
export function replayView({ game, theme }: Shown): View {
  // A stage has at least one picture, so earlier ones than these could not be shown.
  const scenes = [...game.cleared, game.stage]
    .slice(-MAX_FRAMES)
    .flatMap((stage) => stageScenes(stage, theme));
  const length =
    counted(game.state.turn, 'turn') + (scenes.length > MAX_FRAMES ? ', of which these are the last' : '');
  return { text: `**Replay** · ${MODE_NAMES[game.state.mode]} · ${length}`, picture: filmOf(scenes) };
}

/** The best line of a past daily, as a GIF. */
export function pastPuzzleView({ day, puzzle: { board, line }, theme, own }: PastPuzzle): View {
  const text = [
    `**Daily** · ${dayName(day)} · Par ${line.length}`,
    line.map((move) => ARROWS[move]).join(' '),
    `\`${makeBoardCode(board)}\``,
  ];
  // The daily has no teleport, so any seed gives the same game.
  const scenes = stageScenes({ start: begin('daily', board, [1, 0, 0, 0]), actions: line }, theme);
  return {
    text: text.join('\n'),
    picture: filmOf(scenes),
    rows: [
      [
        control('Try this board', { kind: 'copy-daily', day }),
        ...(own ? [control('Review my try', { kind: 'review', game: own })] : []),
      ],
    ],
  };
}

/** A daily's result, with nothing of its board or its moves. */
export function shareView({ game: { owner, state, news }, daily: { day, par, attempt } }: DailyResult): View {
  const won = state.status === 'won';
  const tries = '🟥'.repeat(attempt - 1) + (won ? '🟩' : '🟥') + '⬜'.repeat(MAX_TRIES - attempt);
  const result = won
    ? `solved it in ${counted(state.turn, 'turn')}, ${againstPar(state.turn - par)}`
    : 'did not solve it';
  const lines = [
    `**Daleks daily** · ${dayName(day)} · Par ${par}`,
    `${tries} ${userMention(owner)} ${result}`,
  ];
  if (news?.streak && news.streak > 1) lines.push(subtext(`🔥 ${news.streak}-day streak`));
  return note(lines.join('\n'), control('Play the daily', { kind: 'daily' }, 'main'));
}
