import type { Kind } from '../store/kind.ts';
import { CORE } from './core-feature.ts';
import type { Feature, Shortcuts } from './feature.ts';
import { type Game, gameRecord } from './games/record.ts';
import type { JobHandler } from './jobs/handlers.ts';
import type { LiveType } from './live/messages.ts';
import type { ButtonHandler } from './requests/button.ts';
import type { Category } from './tables/category.ts';
import type { StandingType } from './tables/standing.ts';

/** The features' parts, each found by the name under which it is stored or posted. */
export interface Registry {
  readonly features: readonly Feature[];
  readonly records: ReadonlyMap<string, Kind<unknown>>;
  readonly games: Kind<Game>;
  readonly buttons: ReadonlyMap<string, ButtonHandler>;
  readonly jobs: ReadonlyMap<string, JobHandler>;
  readonly live: ReadonlyMap<string, LiveType>;
  readonly standings: ReadonlyMap<string, StandingType>;
  /** In the order that members see them. */
  readonly categories: ReadonlyMap<string, Category>;
  readonly shortcuts: Shortcuts;
}

function byName<T extends { kind: string } | { name: string }>(parts: readonly T[]): Map<string, T> {
  const map = new Map<string, T>();
  for (const part of parts) {
    const name = 'kind' in part ? part.kind : part.name;
    if (map.has(name)) throw new Error(`Two features use the name ${name}`);
    map.set(name, part);
  }
  return map;
}

/** Throws if two features use one name. */
export function createRegistry(list: readonly Feature[]): Registry {
  const features = [CORE, ...list];
  const all = <T>(of: (feature: Feature) => readonly T[] | undefined): T[] =>
    features.flatMap((feature) => of(feature) ?? []);
  const games = gameRecord(all(({ gameTypes }) => gameTypes));
  return {
    features,
    games,
    records: byName([games, ...all(({ records }) => records)]),
    buttons: byName(all(({ buttons }) => buttons)),
    jobs: byName(all(({ jobs }) => jobs)),
    live: byName(all(({ live }) => live)),
    standings: byName(all(({ standings }) => standings)),
    categories: byName(all(({ categories }) => categories).sort((a, b) => a.position - b.position)),
    shortcuts: Object.assign({}, ...features.map(({ shortcuts }) => shortcuts)),
  };
}
