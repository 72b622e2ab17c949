import type { Idea } from '../../engine/ideas.ts';
import type { Report } from '../../engine/state.ts';
import { POINTS } from '../../engine/step.ts';
import type { Translate } from './catalogue.ts';
import { sentences } from './format.ts';

/** What Tuft did, and no more. */
export const deedOf = (say: Translate, { action }: Report): string =>
  say(`deed.${action}`, { who: say('hero') });

/** What a turn did, and what it earned. It is drawn, so it names no member. */
export function storyOf(say: Translate, report: Report): string {
  const { action, incident, crashes, points, earnings, cause } = report;
  if (cause) return sentences(deedOf(say, report), say(`cause.${cause}`));
  const deed =
    action === 'sprinkler'
      ? say('story.sprinkler')
      : incident
        ? say(`story.${incident}`)
        : deedOf(say, report);
  if (!earnings || crashes.length === 0) return deed;
  const { mowers, strimmers, bonus, safeTeleports } = earnings;
  const times = action === 'take-root' ? 2 : 1;
  const reasons = [
    mowers > 0 && say('story.mowers', { count: mowers, each: times * POINTS.mower }),
    strimmers > 0 && say('story.strimmers', { count: strimmers, each: times * POINTS.strimmer }),
    bonus > 0 && say('story.bonus', { bonus }),
  ];
  const earned = say('story.points', { points, reasons: reasons.filter(Boolean).join(', ') });
  return sentences(safeTeleports > 0 ? say('story.safe', { count: safeTeleports }) : deed, earned);
}

const IDEA_TIPS: Readonly<Record<Idea, string>> = {
  plain: 'tip.puzzle',
  pushing: 'tip.lawn',
  mud: 'tip.bog',
  molehills: 'tip.meadow',
  gnomes: 'tip.corner',
  strimmers: 'tip.darts',
};

/** The rule that a puzzle turns on. */
export const ideaTip = (say: Translate, idea: Idea): string => say(IDEA_TIPS[idea]);
