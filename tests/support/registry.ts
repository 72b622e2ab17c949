import { FEATURES } from '../../commands/features.ts';
import { createRegistry } from '../../src/core/registry.ts';

export const registry = createRegistry(FEATURES);

/** Where a view is shown, if that is an ordinary channel of a server. */
export const IN_A_SERVER = {
  registry,
  abilities: { hasLeaderboards: true, hasCompany: true, mayEdit: true },
};

/** What a button's id means, if anything. */
export function parseButtonId(id) {
  const [kind] = id.split(':');
  const fields = registry.buttons.get(kind)?.parse(id);
  return fields && { kind, ...fields };
}
