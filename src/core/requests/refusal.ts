import { KEPT_DAYS } from '../limits.ts';
import type { Translate } from '../ui/catalogue.ts';
import { note, type View } from '../ui/view.ts';

/** Why a request changed nothing. Its view says what to do instead. */
export interface Refusal {
  readonly kind: 'refused';
  readonly reason: string;
  view(say: Translate): View;
}

/** One that needs more than a sentence. */
export const refusedWith = (reason: string, view: Refusal['view']): Refusal => ({
  kind: 'refused',
  reason,
  view,
});

/** One that the catalogue has as `refusal.<reason>`. */
export const refused = (reason: string, variables?: Parameters<Translate>[1]): Refusal =>
  refusedWith(reason, (say) => note(say(`refusal.${reason}`, variables)));

/** What was pressed is no longer kept, or is not of this server. */
export const GONE: Refusal = refused('gone', { days: KEPT_DAYS.game });
