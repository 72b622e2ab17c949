import type { FieldsOf } from '../../core/requests/button.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dotted, lines, sentences } from '../../core/ui/format.ts';
import { type Menu, menu } from '../../core/ui/menus.ts';
import { sceneOf } from '../../core/ui/scene.ts';
import { type Control, control, type Style, type View } from '../../core/ui/view.ts';
import { pieceAt, piecesOf } from '../../engine/board.ts';
import { ANY_SEED } from '../../engine/random.ts';
import { columnName, squareAt, squareName } from '../../engine/square.ts';
import { begin } from '../../engine/state.ts';
import type { ThemeName } from '../../render/scene.ts';
import { editorButton } from './buttons.ts';
import { emojiGrid } from './grid.ts';
import { flawOf } from './judging.ts';
import { BRUSHES, type Draft } from './records.ts';

/** Why a draft has no verdict, if not for a flaw. */
export type Unjudged = 'live' | 'busy';

/** `4.2` */
export const difficultyText = (say: Translate, difficulty: number | undefined): string | false =>
  difficulty !== undefined && say('workshop.difficulty', { difficulty: difficulty / 10 });

function verdictText(
  say: Translate,
  { board, judgement, won, earlier }: Draft,
  unjudged: Unjudged | undefined,
): string {
  const flaw = flawOf(board);
  if (flaw) return say(`verdict.${earlier.length === 0 ? 'first' : flaw}`);
  if (!judgement) return say(`verdict.${unjudged ?? 'busy'}`);
  const next = judgement.kind !== 'none' && say(won ? 'verdict.publish' : 'verdict.test');
  if (judgement.kind !== 'win') return sentences(say(`verdict.${judgement.kind}`), next);
  return sentences(
    `${dotted(say('verdict.win', { par: judgement.line.length }), difficultyText(say, judgement.difficulty))}.`,
    next,
  );
}

/** The lawn with the solver's word on it, and all that changes it. Picking a row is what places a piece. */
export function editorView(
  say: Translate,
  draft: Draft,
  theme: ThemeName,
  unjudged: Unjudged | undefined,
  news?: string,
): View {
  const { board, brush, column, judgement, won, earlier } = draft;
  const choices = (what: 'brush' | 'column' | 'row', labels: readonly string[], chosen?: number): Menu =>
    menu(
      what,
      say('workshop.row'),
      labels.map((label, value) => ({
        label,
        button: editorButton({ what, value: what === 'row' ? squareAt(column, value) : value }),
        isChosen: value === chosen,
      })),
    );
  const button = (what: FieldsOf<typeof editorButton>['what'], enabled = true, style?: Style): Control =>
    control(say(`button.${what}`), editorButton({ what }), style, enabled);
  const isPlayable = judgement !== undefined && judgement.kind !== 'none';
  const scene = sceneOf(say, begin('gardens', board, ANY_SEED), undefined, theme);
  return {
    text: lines(`**${say('workshop.name')}**`, news, theme === 'text' && emojiGrid(board)),
    picture: {
      scene: {
        ...scene,
        deadly: [],
        safe: undefined,
        counter: `${board.width}×${board.height}`,
        message: say('workshop.pieces', { count: piecesOf(board).length }),
        detail: verdictText(say, draft, unjudged),
      },
    },
    rows: [
      [
        choices(
          'brush',
          BRUSHES.map((one) => say(`brush.${one}`)),
          BRUSHES.indexOf(brush),
        ),
      ],
      [
        choices(
          'column',
          Array.from({ length: board.width }, (_, at) => say('workshop.column', { column: columnName(at) })),
          column,
        ),
      ],
      [
        choices(
          'row',
          Array.from({ length: board.height }, (_, row) =>
            dotted(
              squareName(squareAt(column, row)),
              say(`brush.${pieceAt(board, squareAt(column, row)) ?? 'empty'}`),
            ),
          ),
        ),
      ],
      [button('undo', earlier.length > 0), button('size'), button('clear')],
      [
        button('type'),
        button('test', isPlayable, won ? 'plain' : 'main'),
        button('publish', won !== undefined, 'good'),
      ],
    ],
  };
}
