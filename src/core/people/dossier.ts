import { type Context, transact } from '../context.ts';
import { loadProfile } from './profiles.ts';
import { MEMBER } from './records.ts';

/** All that is kept about a member, if anything is. It holds nothing of other members, and no game's dice. */
export const dossierOf = (context: Context, id: string): Promise<object | undefined> =>
  transact(context, async (tx) => {
    const member = await tx.get(MEMBER, id);
    if (!member) return undefined;
    const { scopes, ...everywhere } = member;
    const places: Record<string, object> = {};
    for (const scope of scopes) {
      const { name, standings } = await loadProfile(tx, { id, scope });
      places[scope] = { name, standings };
      for (const feature of context.registry.features)
        Object.assign(places[scope], await feature.dossier?.(tx, { id, scope }));
    }
    return JSON.parse(
      JSON.stringify({ id, ...everywhere, places }, (key, value) => (key === 'seed' ? undefined : value)),
    );
  });
