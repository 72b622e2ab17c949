import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { loadMember } from '../../core/people/members.ts';
import { lessonsButton, mapButton } from './buttons.ts';
import { GARDEN_BUTTONS, gardensCommand } from './command.ts';
import { FLOWERS, GARDENS_CATEGORY } from './flowers.ts';
import { offerLevel } from './levels.ts';
import { LEVEL } from './type.ts';

export { rewindControls } from './type.ts';

/** Set levels, which begin with the lessons. */
export const gardensFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [gardensCommand],
  buttons: GARDEN_BUTTONS,
  shortcuts: { lessons: lessonsButton(), gardens: mapButton() },
  gameTypes: [LEVEL],
  standings: [FLOWERS],
  categories: [GARDENS_CATEGORY],
  offer: offerLevel,
  gamesInUse: async (tx, { id }) => [(await loadMember(tx, id)).gardens?.game],
  forgetMember: nothingOfItsOwn,
  eraseServer: nothingOfItsOwn,
};
