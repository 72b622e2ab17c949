// `/tuft levels`, and a challenge of chosen ones.

import { type Actor, DM, type Tx, transact } from '../../core/context.ts';
import type { ButtonHandler, FieldsOf } from '../../core/requests/button.ts';
import { suggestedOption } from '../../core/requests/options.ts';
import { type Refusal, refused } from '../../core/requests/refusal.ts';
import { ephemeral, inPlace, type Reply, refuse } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { picker } from '../../core/ui/menus.ts';
import { knownBoard } from '../../engine/board-code.ts';
import type { Puzzle } from '../../engine/puzzle.ts';
import { CHALLENGE_OPTIONS, postChallenge } from '../challenge/index.ts';
import { levelsButton, levelsChallengeButton } from './buttons.ts';
import { levelsIn, levelsNamed, readLevel, sizeOfList } from './catalogue.ts';
import { isUpForAPrize } from './judging.ts';
import { showLevel } from './level.ts';
import { type Listing, listingView } from './level-views.ts';
import { WORKSHOP } from './limits.ts';
import { checkWorkshop, levelsMadeBy, noLevel } from './makers.ts';
import { type SharedLevel, WORKSHOP_OF } from './records.ts';

const PAGE_SIZE = 8;

/** As many as a menu, or an autocomplete, holds. */
const MENU_SIZE = 25;

type Asked = FieldsOf<typeof levelsButton>;

const checkCatalogue = async (tx: Tx, actor: Actor): Promise<Refusal | undefined> =>
  actor.scope === DM ? noLevel('servers-only') : checkWorkshop(tx, actor);

/** From the start of a page on. A page past the end gives the last one. */
async function readListing(
  tx: Tx,
  actor: Actor,
  { list, page: asked }: Asked,
  count = PAGE_SIZE,
): Promise<Listing> {
  const { era = '' } = (await tx.get(WORKSHOP_OF, actor.scope)) ?? {};
  const own = list === 'mine' ? (await levelsMadeBy(tx, actor)).reverse() : [];
  const pages = Math.ceil((list === 'mine' ? own.length : await sizeOfList(tx, era, list)) / PAGE_SIZE);
  const page = Math.max(1, Math.min(asked, pages));
  const first = (page - 1) * PAGE_SIZE;
  return {
    list,
    page,
    pages,
    levels: list === 'mine' ? own.slice(first, first + count) : await levelsIn(tx, era, list, first, count),
  };
}

const withListing = (
  { context, actor, isAdmin }: RequestContext,
  asked: Asked,
  count?: number,
): Promise<Listing | Refusal> =>
  transact(context, async (tx) => {
    const isQueue = asked.list === 'pending' || asked.list === 'reported';
    if (isQueue) return isAdmin ? readListing(tx, actor, asked, count) : refused('admins-only');
    return (await checkCatalogue(tx, actor)) ?? readListing(tx, actor, asked, count);
  });

async function browse(request: RequestContext, asked: Asked): Promise<Reply> {
  const listing = await withListing(request, asked);
  return 'kind' in listing
    ? refuse(request, listing)
    : inPlace(request)(listingView(request.say, listing, request.isAdmin, request));
}

/** What has been picked from the suggestions is a level's id, and anything else is part of a name. */
const search = ({ context, actor }: RequestContext, typed: string, count: number): Promise<SharedLevel[]> =>
  transact(context, async (tx) => {
    const [workshop, picked] = [
      await tx.get(WORKSHOP_OF, actor.scope),
      await readLevel(tx, actor.scope, typed),
    ];
    if (!workshop || workshop.mode === 'off') return [];
    return picked && !picked.isPending ? [picked] : levelsNamed(tx, workshop.era, typed, count);
  });

/** `/tuft levels` */
export const levelsCommand: Subcommand = subcommand({
  name: 'levels',
  options: {
    name: suggestedOption(WORKSHOP.nameLength, async (request, typed) =>
      (await search(request, typed, MENU_SIZE)).map(({ id, name }) => ({ name, value: id })),
    ),
  },
  async run(request, { name }) {
    if (!name) return browse(request, { list: 'new', page: 1 });
    const refusal = await transact(request.context, (tx) => checkCatalogue(tx, request.actor));
    if (refusal) return refuse(request, refusal);
    const levels = await search(request, name, PAGE_SIZE);
    const [only, another] = levels;
    if (only && !another) return showLevel(request, only.id);
    return ephemeral(
      listingView(
        request.say,
        { list: 'new', page: 1, pages: 1, levels, sought: name },
        request.isAdmin,
        request,
      ),
    );
  },
});

/** Offers a menu of levels, and posts a challenge of those that are picked from it. */
async function challengeWith(request: RequestContext, asked: Asked): Promise<Reply> {
  const { say, picks } = request;
  const listing = await withListing(request, asked, MENU_SIZE);
  if ('kind' in listing) return refuse(request, listing);
  const { boards, minutes } = CHALLENGE_OPTIONS;
  const levels = listing.levels.filter(({ isPending }) => !isPending);
  const chosen = levels
    .filter(({ id }) => picks.includes(id))
    .slice(0, boards.max)
    .map(({ code, line }): Puzzle => ({ board: knownBoard(code), line, idea: 'plain' }));
  if (levels.length === 0 || chosen.length < picks.length) return refuse(request, noLevel('gone'));
  for (const { board } of chosen)
    if (await isUpForAPrize(request.context, request.actor.id, board))
      return refuse(request, noLevel('live'));
  if (chosen.length > 0)
    return postChallenge(request, { boards: chosen.length, minutes: minutes.usual, chosen });
  const choices = levels.map(({ id, name }) => ({ label: name, value: id }));
  return ephemeral({
    text: say('shared-level.challenge', { most: boards.max, minutes: minutes.usual }),
    rows: [[picker(levelsChallengeButton(asked), say('shared-level.pick'), choices, boards.max)]],
  });
}

/** The buttons of a list. */
export const BROWSING_BUTTONS: readonly ButtonHandler[] = [
  levelsButton.handle(browse),
  levelsChallengeButton.handle(challengeWith),
];
