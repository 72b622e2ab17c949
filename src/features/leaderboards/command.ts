import { KEPT_DAYS } from '../../core/limits.ts';
import type { FieldsOf } from '../../core/requests/button.ts';
import { choiceOption } from '../../core/requests/options.ts';
import { ephemeral, forEveryone, type Reply } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { categoriesWith, PERIODS, type Period } from '../../core/tables/category.ts';
import type { Delivery } from '../../discord/app.ts';
import type { standingsButton } from './buttons.ts';
import { type Query, readLeaderboard } from './reading.ts';
import { leaderboardView } from './views.ts';

/** The query that two options ask for, or else what is wrong with them. With no mode, it is the first that has that period. */
export function queryFrom(
  { say, registry }: RequestContext,
  asked: { mode?: string | undefined; period?: Period | undefined },
): Query | string {
  const category = registry.categories.get(asked.mode ?? categoriesWith(registry, asked.period)[0] ?? '');
  if (!category) return say('refusal.outdated');
  const { name, periods } = category;
  const { period = periods[0] } = asked;
  if (periods.includes(period)) return { category, period, page: 1 };
  return say('leaderboard.no-period', {
    mode: say(`mode.${name}`),
    periods: periods.map((one) => say(`choice.${one}`)).join(', '),
  });
}

/** Says that a category has had no such season, or that a week is too long ago. */
export const noTable = ({ say }: RequestContext, { category, period }: Query): Reply =>
  ephemeral(
    say(period === 'season' ? 'leaderboard.no-season' : 'leaderboard.too-old', {
      mode: say(`mode.${category.name}`),
      days: KEPT_DAYS.weekTable,
    }),
  );

async function show(
  request: RequestContext,
  asked: Partial<FieldsOf<typeof standingsButton>>,
  how: Delivery,
): Promise<Reply> {
  if (!request.abilities.hasLeaderboards) return ephemeral(request.say('leaderboard.servers-only'));
  const query = queryFrom(request, { mode: asked.category, period: asked.period });
  if (typeof query === 'string') return ephemeral(query);
  const { page = 1, by, key } = asked;
  const board = await readLeaderboard(request.context, request.actor, { ...query, page, by, key });
  if (!board) return noTable(request, query);
  const isPrivate = how === 'ephemeral' || request.onPrivateMessage;
  return isPrivate
    ? { how, view: leaderboardView(request.say, board, request.registry) }
    : forEveryone(request, how, (say) => leaderboardView(say, board, request.registry));
}

/** `/tuft leaderboard` */
export const leaderboardCommand: Subcommand = subcommand({
  name: 'leaderboard',
  options: (registry) => ({
    mode: choiceOption(categoriesWith(registry)),
    period: choiceOption(PERIODS),
    by: choiceOption(['rating', 'wins']),
  }),
  run: (request, { mode, period, by }) =>
    show(request, { category: mode, period, by: by === 'wins' ? by : undefined }, 'post'),
});

/** A page shows its reader's rank, so anyone else who presses gets a private copy with their own. */
export const pressOnLeaderboard = (
  request: RequestContext,
  button: FieldsOf<typeof standingsButton>,
): Promise<Reply> => show(request, button, button.reader === request.actor.id ? 'update' : 'ephemeral');
