import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { storeJob } from '../../core/jobs/handlers.ts';
import { profileId } from '../../core/people/roster.ts';
import { control } from '../../core/ui/view.ts';
import { EXPORT_BUTTON, workshopAdminCommand, workshopSummary } from './admin.ts';
import { BROWSING_BUTTONS, levelsCommand } from './browsing.ts';
import { editorButton, levelsButton, remixButton } from './buttons.ts';
import { sizeOfList } from './catalogue.ts';
import { EDITOR_BUTTONS, workshopCommand } from './editor.ts';
import { LEVEL_BUTTON, LIVE_LEVEL } from './level.ts';
import { eraseWorkshop, forgetMaker, levelsMadeBy, loadMaker, sweepLevels } from './makers.ts';
import { LEVEL_DRAFT, MAKER, SHARED_LEVEL, SWEEP_LEVELS, WORKSHOP_OF } from './records.ts';
import { LEVEL_PLAY } from './type.ts';

/** Levels that members make, and a server's catalogue of them. */
export const workshopFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [workshopCommand, levelsCommand],
  adminCommands: [workshopAdminCommand],
  buttons: [...EDITOR_BUTTONS, ...BROWSING_BUTTONS, LEVEL_BUTTON, EXPORT_BUTTON],
  shortcuts: { remix: (game) => remixButton({ game }) },
  records: [WORKSHOP_OF, SHARED_LEVEL, LEVEL_DRAFT, MAKER],
  jobs: [storeJob(SWEEP_LEVELS, sweepLevels)],
  live: [LIVE_LEVEL],
  gameTypes: [LEVEL_PLAY],
  on: { profileErased: forgetMaker },
  async offer(tx, { scope }) {
    const workshop = await tx.get(WORKSHOP_OF, scope);
    const count = workshop ? await sizeOfList(tx, workshop.era, 'new') : 0;
    if (workshop?.mode === 'off') return undefined;
    if (count === 0)
      return {
        text: (say) => say('offer.workshop'),
        control: (say) => control(say('workshop.name'), editorButton({ what: 'show' })),
      };
    return {
      text: (say) => say('offer.levels', { count }),
      control: (say) => control(say('button.levels'), levelsButton({ list: 'new', page: 1 })),
    };
  },
  settings: workshopSummary,
  dossier: async (tx, player) => ({
    draft: (await tx.get(LEVEL_DRAFT, profileId(player)))?.board,
    levels: (await levelsMadeBy(tx, player)).map(({ winners: _, firstOnPar: __, ...level }) => level),
    visits: (await loadMaker(tx, player)).visits,
  }),
  forgetMember: nothingOfItsOwn,
  eraseServer: eraseWorkshop,
};
