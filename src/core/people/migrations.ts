// From each older version of a shared record to the next. They speak in stored names.

import { z } from 'zod';
import { addDays } from '../calendar.ts';
import { Id, IsoDay } from '../shapes.ts';

/** Version 1 had one ranked game at most. */
export function listRanked(older: unknown): unknown {
  const { data } = z.looseObject({}).safeParse(older);
  return data && { ...data, ranked: data.ranked ? [data.ranked] : [] };
}

/** Version 1 knew one daily, and the last try at the one before. That one is taken as spent. */
export function listDailies(older: unknown): unknown {
  const { data } = z
    .looseObject({ daily: z.looseObject({ day: IsoDay, previous: Id.optional() }).optional() })
    .safeParse(older);
  if (!data) return undefined;
  const { daily, ...rest } = data;
  if (!daily) return { ...rest, dailies: [] };
  const earlier = daily.previous
    ? [{ day: addDays(daily.day, -1), game: daily.previous, servers: [], tries: 3 }]
    : [];
  return { ...rest, dailies: [{ ...daily, tries: 0 }, ...earlier] };
}

/** Version 2 had no ratings, so every profile has yet to be rated. */
export function markUnrated(older: unknown): unknown {
  const { data } = z.looseObject({}).safeParse(older);
  return data && { ...data, ratedTo: '' };
}

/** Version 3 counted a game on its week's and season's tables as soon as it was dealt. */
export function markTallied(older: unknown): unknown {
  const { data } = z.looseObject({ ranked: z.array(z.looseObject({})) }).safeParse(older);
  return data && { ...data, ranked: data.ranked.map((entry) => ({ ...entry, isTallied: true })) };
}
