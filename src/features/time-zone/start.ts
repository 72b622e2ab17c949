import { addDays, DAY_MS } from '../../core/calendar.ts';
import { transact } from '../../core/context.ts';
import { type Option, textOption } from '../../core/requests/options.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { fullTime } from '../../core/ui/format.ts';
import { literal } from '../../core/ui/names.ts';
import { momentFrom } from './typed-time.ts';
import { timeZoneOf } from './zones.ts';

/** When something begins. `readStart` reads it. */
export const startOption: Option<string | undefined> = textOption(40);

/** A time that was typed a moment ago still means now. */
const LEEWAY_MS = 60_000;

/** The moment that a member has typed, from now to so many days ahead, or else what to tell them. */
export async function readStart(
  { context, actor, language, say }: RequestContext,
  typed: string,
  days: number,
): Promise<number | string> {
  const [zone, now] = [await transact(context, (tx) => timeZoneOf(tx, actor.scope)), context.clock()];
  const moment = await momentFrom(typed, now, zone, language.locale);
  const example = `${addDays(context.today(now).day, 1)} 20:00`;
  if (typeof moment === 'string') return say(`start-fault.${moment}`, { example, zone: literal(zone) });
  if (moment < now - LEEWAY_MS)
    return say('start-fault.past', { time: fullTime(moment), zone: literal(zone) });
  return moment > now + days * DAY_MS ? say('start-fault.too-far', { days }) : Math.max(moment, now);
}

/** Says how a typed time was read, so that a wrong zone is noticed at once. */
export async function startEcho({ context, actor, say }: RequestContext, moment: number): Promise<string> {
  const zone = await transact(context, (tx) => timeZoneOf(tx, actor.scope));
  return say('time-zone.echo', { time: fullTime(moment), zone: literal(zone) });
}
