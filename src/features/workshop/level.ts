// What can be done with one published level.

import { type Tx, transact } from '../../core/context.ts';
import { type LiveType, live } from '../../core/live/messages.ts';
import { loadMember } from '../../core/people/members.ts';
import { PROFILE } from '../../core/people/records.ts';
import { profileId } from '../../core/people/roster.ts';
import { checkChannel } from '../../core/people/servers.ts';
import type { ButtonHandler, FieldsOf } from '../../core/requests/button.ts';
import { audit, queued, throttled } from '../../core/requests/guards.ts';
import { type Refusal, refused } from '../../core/requests/refusal.ts';
import { ephemeral, forEveryone, inPlace, type Reply, refuse } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { literal } from '../../core/ui/names.ts';
import { confirmation, control } from '../../core/ui/view.ts';
import { knownBoard } from '../../engine/board-code.ts';
import { newBoard } from '../play/index.ts';
import { sharedLevelButton } from './buttons.ts';
import { readLevel, replaceLevel } from './catalogue.ts';
import { remix } from './editor.ts';
import { isUpForAPrize } from './judging.ts';
import { type LevelShown, levelView, postedLevelView } from './level-views.ts';
import { checkWorkshop, loadMaker, noLevel, visit } from './makers.ts';
import { SHARED_LEVEL, type SharedLevel } from './records.ts';
import { beginLevel } from './type.ts';

async function withPeople(tx: Tx, level: SharedLevel): Promise<LevelShown> {
  const members = [...new Set([...level.winners, level.author, level.firstOnPar])].flatMap(
    (member) => member ?? [],
  );
  const profiles = await tx.getMany(
    PROFILE,
    members.map((id) => profileId({ id, scope: level.scope })),
  );
  return { level, people: members.map((member, at) => ({ member, name: profiles[at]?.name })) };
}

/** The latest post of a level, so that it goes from the channel when it is removed. */
export const LIVE_LEVEL: LiveType<LevelShown | 'gone'> = {
  kind: 'level',
  async read(tx, id) {
    const level = await tx.get(SHARED_LEVEL, id);
    return level ? withPeople(tx, level) : 'gone';
  },
  view: postedLevelView,
};

/** The path of every press on a level. An admin sees to levels in any channel, and while the workshop is off. */
const onLevel = <T>(
  { context, actor, isAdmin }: RequestContext,
  id: string,
  work: (tx: Tx, level: SharedLevel) => Promise<T>,
): Promise<T | Refusal> =>
  transact(context, async (tx) => {
    const refusal = isAdmin ? undefined : await checkWorkshop(tx, actor);
    const level = await readLevel(tx, actor.scope, id);
    if (refusal) return refusal;
    return level && (!level.isPending || isAdmin || level.author === actor.id)
      ? work(tx, level)
      : noLevel('gone');
  });

/** Shows a level in private, after any `change` to it. */
export async function showLevel(
  request: RequestContext,
  id: string,
  change?: (tx: Tx, level: SharedLevel) => Promise<SharedLevel>,
): Promise<Reply> {
  const { actor, isAdmin, say } = request;
  const view = await onLevel(request, id, async (tx, before) => {
    const shown = await withPeople(tx, (await change?.(tx, before)) ?? before);
    const [{ visits }, { theme }] = [await loadMaker(tx, actor), await loadMember(tx, actor.id)];
    return levelView(say, shown, { id: actor.id, isAdmin, theme, visit: visits[id] ?? {} }, request);
  });
  return 'kind' in view ? refuse(request, view) : inPlace(request)(view);
}

/** A level has Undo, so it is not played while it is up for a prize. */
const play = (request: RequestContext, { id, code, line, name }: SharedLevel): Promise<Reply> =>
  queued(request, async () => {
    const [{ context, actor }, board] = [request, knownBoard(code)];
    if (await isUpForAPrize(context, actor.id, board)) return refuse(request, noLevel('live'));
    const outcome = await onLevel(request, id, async (tx, level) => {
      await visit(tx, actor, level, { hasPlayed: true });
      return beginLevel(tx, actor, request.id, board, { level: id, par: line.length, name });
    });
    return newBoard(request, outcome, 'in-place');
  });

/** Whoever is no admin may remove only their own. */
const mayRemove = ({ actor, isAdmin }: RequestContext, { author }: SharedLevel): boolean =>
  isAdmin || author === actor.id;

async function remove(request: RequestContext, id: string): Promise<Reply> {
  const removed = await onLevel(request, id, async (tx, level) => {
    if (!mayRemove(request, level)) return refused('admins-only');
    await replaceLevel(tx, level, undefined);
    return level;
  });
  if ('kind' in removed) return refuse(request, removed);
  const { author } = removed;
  if (author !== request.actor.id) audit(request, 'Removed a level', { level: id, author });
  return inPlace(request)(request.say('shared-level.removed'));
}

function ask(request: RequestContext, level: SharedLevel, deed: 'report' | 'remove'): Reply {
  if (deed === 'remove' && !mayRemove(request, level)) return refuse(request, refused('admins-only'));
  const { say } = request;
  const yes = control(say('button.yes'), sharedLevelButton({ level: level.id, what: deed }), 'danger');
  return ephemeral(confirmation(say, say(`shared-level.ask-${deed}`, { name: literal(level.name) }), yes));
}

async function post(request: RequestContext, shown: LevelShown): Promise<Reply> {
  if (shown.level.isPending) return refuse(request, noLevel('gone'));
  if (!request.abilities.hasCompany) return refuse(request, refused('no-company'));
  const reply = forEveryone(request, 'post', (say) => postedLevelView(say, shown));
  return throttled(request, async () => live(request, reply, LIVE_LEVEL, shown.level.id));
}

async function approved(tx: Tx, before: SharedLevel): Promise<SharedLevel> {
  const level = { ...before, isPending: undefined, reports: 0 };
  await replaceLevel(tx, before, level);
  return level;
}

async function pressOnShared(
  request: RequestContext,
  { level: id, what }: FieldsOf<typeof sharedLevelButton>,
): Promise<Reply> {
  const { actor, isAdmin, say } = request;
  async function withLevel(answer: (shown: LevelShown) => Promise<Reply> | Reply): Promise<Reply> {
    const shown = await onLevel(
      request,
      id,
      async (tx, level) =>
        ((what === 'play' || what === 'post') && (await checkChannel(tx, actor))) || withPeople(tx, level),
    );
    return 'kind' in shown ? refuse(request, shown) : answer(shown);
  }

  switch (what) {
    case 'show':
      return showLevel(request, id);
    case 'like':
    case 'unlike':
      return showLevel(request, id, (tx, level) => visit(tx, actor, level, { likes: what === 'like' }));
    case 'approve':
      return isAdmin ? showLevel(request, id, approved) : refuse(request, refused('admins-only'));
    case 'play':
      return withLevel(({ level }) => play(request, level));
    case 'post':
      return withLevel((shown) => post(request, shown));
    case 'remix':
      return withLevel(({ level }) => remix(request, knownBoard(level.code)));
    case 'ask-report':
      return withLevel(({ level }) => ask(request, level, 'report'));
    case 'ask-remove':
      return withLevel(({ level }) => ask(request, level, 'remove'));
    case 'report': {
      const level = await onLevel(request, id, (tx, level) => visit(tx, actor, level, { hasReported: true }));
      return 'kind' in level ? refuse(request, level) : inPlace(request)(say('shared-level.reported'));
    }
    case 'remove':
      return remove(request, id);
  }
}

/** Every button of a level. */
export const LEVEL_BUTTON: ButtonHandler = sharedLevelButton.handle(pressOnShared);
