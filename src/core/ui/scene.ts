import { mowerCount } from '../../engine/board.ts';
import { RULES } from '../../engine/modes.ts';
import { MOVES, type Move, moveOf, neighbour, type Prospect, prospect } from '../../engine/moves.ts';
import type { Square } from '../../engine/square.ts';
import type { Action, Report, State } from '../../engine/state.ts';
import { replay } from '../../engine/step.ts';
import type { Scene, ThemeName } from '../../render/scene.ts';
import type { Stage } from '../games/record.ts';
import type { Translate } from './catalogue.ts';
import { storyOf } from './story.ts';
import type { Picture } from './view.ts';

/** The square that a move would take Tuft to. */
export function targetOf({ board }: State, action: Action | undefined): Square | undefined {
  const move = moveOf(action);
  return move && neighbour(board, board.tuft, move);
}

/** The picture of a position, with the turn that led to it. */
export function sceneOf(say: Translate, state: State, report: Report | undefined, theme: ThemeName): Scene {
  const { board, status, mode, campaign } = state;
  const prospects =
    status === 'playing' || status === 'cornered'
      ? MOVES.map((move) => prospect(board, move, RULES[mode]))
      : [];
  const movesThatAre = (outlook: Prospect): Move[] =>
    MOVES.filter((_, index) => prospects[index] === outlook);
  const teleported = report?.action === 'teleport' || report?.action === 'safe-teleport';
  return {
    board,
    theme,
    mood: status === 'cornered' ? 'mown' : status,
    trail: report && report.from !== board.tuft ? { from: report.from, teleported } : undefined,
    tool: report?.action === 'sprinkler' || report?.action === 'take-root' ? report.action : undefined,
    crashes: report?.crashes ?? [],
    deadly: movesThatAre('fatal').flatMap((move) => targetOf(state, move) ?? []),
    safe: status === 'playing' ? movesThatAre('safe') : undefined,
    counter: campaign
      ? say('strip.campaign', { level: campaign.level, turn: state.turn, score: campaign.score })
      : say('strip.turn', { turn: state.turn }),
    message: messageOf(say, state, report),
    detail: report ? storyOf(say, report) : '',
  };
}

function messageOf(say: Translate, { board, status, campaign }: State, report: Report | undefined): string {
  if (status === 'won' && campaign) return say('strip.cleared', { level: campaign.level });
  if (status !== 'playing') return say(`strip.${status}`);
  const left = mowerCount(board);
  if (report?.crashes.length) return say('strip.wrecked', { wrecked: report.crashes.length, left });
  return say(report ? 'strip.left' : 'strip.coming', { left });
}

/** A picture for each position of one board, from its deal on. */
export const stageScenes = (say: Translate, { start, actions }: Stage, theme: ThemeName): Scene[] => [
  sceneOf(say, start, undefined, theme),
  ...replay(start, actions).map(({ state, report }) => sceneOf(say, state, report, theme)),
];

/** A GIF of some scenes, which ends on the last. */
export function filmOf(film: readonly Scene[]): Picture {
  const scene = film.at(-1);
  if (!scene) throw new RangeError('A film needs a scene');
  return { scene, film };
}
