import type { Feature } from '../src/core/feature.ts';
import { challengeFeature } from '../src/features/challenge/index.ts';
import { checkFeature } from '../src/features/check/index.ts';
import { dailyFeature } from '../src/features/daily/index.ts';
import { duelFeature } from '../src/features/duel/index.ts';
import { gardensFeature } from '../src/features/gardens/index.ts';
import { helpFeature } from '../src/features/help/index.ts';
import { leaderboardsFeature } from '../src/features/leaderboards/index.ts';
import { moderationFeature } from '../src/features/moderation/index.ts';
import { playFeature } from '../src/features/play/index.ts';
import { preferencesFeature } from '../src/features/preferences/index.ts';
import { puzzlesFeature } from '../src/features/puzzles/index.ts';
import { resumeFeature } from '../src/features/resume/index.ts';
import { seasonsFeature } from '../src/features/seasons/index.ts';
import { timeZoneFeature } from '../src/features/time-zone/index.ts';
import { tournamentFeature } from '../src/features/tournament/index.ts';
import { workshopFeature } from '../src/features/workshop/index.ts';

/** Every feature. Their subcommands are listed in this order. */
export const FEATURES: readonly Feature[] = [
  playFeature,
  gardensFeature,
  dailyFeature,
  puzzlesFeature,
  challengeFeature,
  duelFeature,
  tournamentFeature,
  workshopFeature,
  resumeFeature,
  leaderboardsFeature,
  seasonsFeature,
  timeZoneFeature,
  preferencesFeature,
  helpFeature,
  moderationFeature,
  checkFeature,
];
