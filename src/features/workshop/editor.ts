// The editor's command and buttons.

import { subtext } from 'discord.js';
import { DM, transact } from '../../core/context.ts';
import { loadMember } from '../../core/people/members.ts';
import { type ButtonHandler, type FieldsOf, pressButton } from '../../core/requests/button.ts';
import { throttled } from '../../core/requests/guards.ts';
import { inPlace, type Reply, refuse } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { runInSlices } from '../../core/slices.ts';
import { lines, sentences } from '../../core/ui/format.ts';
import { openModal, textField } from '../../core/ui/modal.ts';
import { oneLine } from '../../core/ui/names.ts';
import { control, note } from '../../core/ui/view.ts';
import type { Board } from '../../engine/board.ts';
import { letterRows } from '../../engine/board-code.ts';
import { finishedGame, newBoard } from '../play/index.ts';
import { editorButton, remixButton, sharedLevelButton } from './buttons.ts';
import {
  checkAuthor,
  cleared,
  grown,
  isSameBoard,
  loadLevelDraft,
  painted,
  publish,
  resized,
  saveLevelDraft,
  undone,
  withBoard,
} from './drafts.ts';
import { editorView, type Unjudged } from './editor-view.ts';
import { gridFaultText, parseGrid } from './grid.ts';
import { flawOf, isUpForAPrize, judge } from './judging.ts';
import { WORKSHOP } from './limits.ts';
import { checkWorkshop } from './makers.ts';
import { BRUSHES, type Draft } from './records.ts';
import { beginLevel } from './type.ts';

/** Asks the solver about a draft, in its turn, and keeps the answer if the board is still the same. */
async function judged(
  { context, actor, queue }: RequestContext,
  draft: Draft,
): Promise<{ draft: Draft; unjudged?: Unjudged }> {
  const { board } = draft;
  if (draft.judgement || flawOf(board)) return { draft };
  const judgement = await (queue(async () =>
    (await isUpForAPrize(context, actor.id, board)) ? 'live' : runInSlices(judge(board)),
  ) ?? 'busy');
  if (typeof judgement === 'string') return { draft, unjudged: judgement };
  await transact(context, async (tx) => {
    const latest = await loadLevelDraft(tx, actor);
    if (isSameBoard(latest.board, board)) await saveLevelDraft(tx, actor, { ...latest, judgement });
  });
  return { draft: { ...draft, judgement } };
}

/** Makes a change to the actor's draft, and shows the editor. */
export async function edit(
  request: RequestContext,
  change: (draft: Draft) => Draft = (draft) => draft,
  news?: string,
): Promise<Reply> {
  const { context, actor, say } = request;
  const found = await transact(context, async (tx) => {
    const refusal = await checkWorkshop(tx, actor);
    if (refusal) return refusal;
    const before = await loadLevelDraft(tx, actor);
    const draft = change(before);
    if (draft !== before) await saveLevelDraft(tx, actor, draft);
    return { draft, theme: (await loadMember(tx, actor.id)).theme };
  });
  if ('kind' in found) return refuse(request, found);
  const { draft, unjudged } = await judged(request, found.draft);
  const notes = lines(news, actor.scope === DM && subtext(say('no-level.servers-only')));
  return inPlace(request)(editorView(say, draft, found.theme, unjudged, notes));
}

/** Opens a board in the editor, in a message of its own. Undo brings back what was there. */
export function remix(request: RequestContext, board: Board): Promise<Reply> {
  const [width, height] = [Math.min(board.width, WORKSHOP.side), Math.min(board.height, WORKSHOP.side)];
  const news = request.say(
    width < board.width || height < board.height ? 'workshop.cropped' : 'workshop.remixed',
    WORKSHOP,
  );
  return edit(
    { ...request, onPrivateMessage: false },
    (draft) => withBoard(draft, resized(board, width, height)),
    news,
  );
}

/** A grid that is refused is kept, and is in the modal again the next time. */
async function readGrid(request: RequestContext): Promise<Reply> {
  const [typed = ''] = request.fields.grid ?? [];
  const parsed = parseGrid(typed);
  if ('board' in parsed)
    return edit(request, (draft) => ({ ...withBoard(draft, parsed.board), typed: undefined }));
  const { say } = request;
  const fault = lines(
    gridFaultText(say, parsed.fault),
    say('grid-fault.kept'),
    subtext(sentences(say('letters.key'), say('letters.gardens'))),
  );
  return {
    ...(await edit(request, (draft) => ({ ...draft, typed }))),
    followUp: note(fault, control(say('button.type'), editorButton({ what: 'type' }), 'main')),
  };
}

const test = (request: RequestContext): Promise<Reply> =>
  throttled(request, async () => {
    const { context, actor, id } = request;
    const outcome = await transact(context, async (tx) => {
      const { board, judgement } = await loadLevelDraft(tx, actor);
      const par = judgement?.kind === 'win' ? judgement.line.length : undefined;
      return (
        (await checkWorkshop(tx, actor)) ?? (judgement && (await beginLevel(tx, actor, id, board, { par })))
      );
    });
    return outcome ? newBoard(request, outcome, 'in-place') : edit(request);
  });

async function pressInEditor(
  request: RequestContext,
  { what, value = 0 }: FieldsOf<typeof editorButton>,
): Promise<Reply> {
  const { context, actor, say } = request;
  switch (what) {
    case 'show':
      return edit(request);
    case 'brush':
      return edit(request, (draft) => ({ ...draft, brush: BRUSHES[value] ?? draft.brush }));
    case 'column':
      return edit(request, (draft) => ({ ...draft, column: Math.min(value, draft.board.width - 1) }));
    case 'row':
      return edit(request, (draft) => painted(draft, value));
    case 'undo':
      return edit(request, undone);
    case 'size':
      return edit(request, grown);
    case 'clear':
      return edit(request, cleared);
    case 'type': {
      const { board, typed = letterRows(board).join('\n') } = await transact(context, (tx) =>
        loadLevelDraft(tx, actor),
      );
      const field = textField('grid', 4000, { value: typed, isLong: true });
      return openModal(request, editorButton({ what: 'grid' }), say('workshop.grid'), [
        [say('workshop.grid-key'), field],
      ]);
    }
    case 'grid':
      return readGrid(request);
    case 'test':
      return test(request);
    case 'publish': {
      const refusal = await transact(context, (tx) => checkAuthor(tx, actor));
      const field = textField('name', WORKSHOP.nameLength);
      return refusal
        ? refuse(request, refusal)
        : openModal(request, editorButton({ what: 'name' }), say('button.publish'), [
            [say('workshop.level-name'), field],
          ]);
    }
    case 'name': {
      const name = oneLine(request.fields.name?.[0] ?? '');
      const level = await transact(context, async (tx) =>
        publish(tx, actor, request.id, name.length > WORKSHOP.nameLength ? '' : name),
      );
      if ('kind' in level) return refuse(request, level);
      const reply = await pressButton(request, sharedLevelButton({ level: level.id, what: 'show' }));
      const text = lines(!level.isPending && `✅ ${say('workshop.published')}`, reply.view.text);
      return { ...reply, view: { ...reply.view, text } };
    }
  }
}

/** `/tuft workshop` */
export const workshopCommand: Subcommand = subcommand({ name: 'workshop', run: (request) => edit(request) });

/** The editor's own, and Remix on a finished game. */
export const EDITOR_BUTTONS: readonly ButtonHandler[] = [
  editorButton.handle(pressInEditor),
  remixButton.handle(async (request, { game }) => {
    const found = await finishedGame(request.context, request.actor, game);
    return found.kind === 'shown' ? remix(request, found.game.stage.start.board) : refuse(request, found);
  }),
];
