import { dalekCount } from '../engine/board.ts';
import { RULES } from '../engine/modes.ts';
import { MOVES, type Move, neighbour, prospect } from '../engine/moves.ts';
import type { Square } from '../engine/square.ts';
import type { Report, State } from '../engine/state.ts';
import { replay } from '../engine/step.ts';
import type { Game, Theme } from '../games/outcome.ts';
import type { Scene } from '../render/scene.ts';
import { counted, STOPPED } from './words.ts';

/** The square that a move would take the Doctor to. */
export const targetOf = ({ board }: State, move: Move | undefined): Square | undefined =>
  move && neighbour(board, board.doctor, move);

/** The picture of a position, with the turn that led to it. */
export function sceneOf(state: State, report: Report | undefined, theme: Theme): Scene {
  const { board, status, mode, campaign } = state;
  const fatal =
    status === 'playing' || status === 'cornered'
      ? MOVES.filter((move) => prospect(board, move, RULES[mode]) === 'fatal')
      : [];
  const teleported = report?.action === 'teleport' || report?.action === 'safe-teleport';
  return {
    board,
    theme,
    mood: status === 'cornered' ? 'captured' : status,
    trail: report && report.from !== board.doctor ? { from: report.from, teleported } : undefined,
    crashes: report?.crashes ?? [],
    deadly: fatal.flatMap((move) => targetOf(state, move) ?? []),
    counter: campaign ? `Level ${campaign.level} · Turn ${state.turn}` : `Turn ${state.turn}`,
    message: messageOf(state, report),
  };
}

function messageOf({ board, status, campaign }: State, report: Report | undefined): string {
  if (status === 'won') return campaign ? 'Level cleared!' : 'The Doctor wins!';
  if (status === 'captured') return 'Captured!';
  if (status === 'cornered') return 'Captured: no safe step';
  const left = dalekCount(board);
  if (report?.crashes.length) return `${report.crashes.length} destroyed, ${left} left`;
  return report ? `${counted(left, 'Dalek')} left` : `${counted(left, 'Dalek')} closing in`;
}

/** The last turn, unless it was played on the level before. */
export const reportOf = (game: Game): Report | undefined =>
  game.stage.actions.length > 0 ? game.last : undefined;

/** The picture of a game as it stands. */
export function gameScene(game: Game, theme: Theme): Scene {
  const report = reportOf(game);
  const scene = sceneOf(game.state, report, theme);
  if (game.stopped) return { ...scene, deadly: [], message: STOPPED[game.stopped] };
  const message =
    game.last && !report
      ? `Level ${game.cleared.length + (game.setup.given?.level ?? 1) - 1} cleared!`
      : scene.message;
  return { ...scene, message, advice: targetOf(game.state, game.hint?.line[0]) };
}

/** A picture for each position of one board, from its deal on. */
export const stageScenes = ({ start, actions }: Game['stage'], theme: Theme): Scene[] => [
  sceneOf(start, undefined, theme),
  ...replay(start, actions).map(({ state, report }) => sceneOf(state, report, theme)),
];
