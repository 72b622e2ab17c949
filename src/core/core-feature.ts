import { NODE } from '../store/sorted-set.ts';
import { OUTAGES, PULSE } from './downtime/log.ts';
import { type Feature, nothingOfItsOwn } from './feature.ts';
import { JOB } from './jobs/agenda.ts';
import { longJob, storeJob } from './jobs/handlers.ts';
import { MESSAGE } from './live/messages.ts';
import { LIVE_JOBS } from './live/redraw.ts';
import { SERVER_POSTS } from './live/server-posts.ts';
import { ERASED, eraseMember, FORGET, PURGE, purge, REMOVED } from './people/erase.ts';
import { eraseIfStillRemoved } from './people/presence.ts';
import { MEMBER, PROFILE, SERVER } from './people/records.ts';
import { UPTIME } from './people/servers.ts';
import { privateOnly } from './requests/guards.ts';
import { update } from './requests/reply.ts';
import { RESTORED } from './restore.ts';
import { RATE, rateProfiles } from './tables/upgrade.ts';
import { cancelButton } from './ui/view.ts';

/** The records, jobs and button that are there whatever the features. */
export const CORE: Feature = {
  records: [
    MEMBER,
    PROFILE,
    SERVER,
    NODE,
    JOB,
    MESSAGE,
    SERVER_POSTS,
    UPTIME,
    PULSE,
    OUTAGES,
    ERASED,
    RESTORED,
  ],
  buttons: [cancelButton.handle(privateOnly(({ say }) => update(say('notice.cancelled'))))],
  jobs: [
    longJob(PURGE, ({ context, log }, { server }) =>
      purge(context, server, (err) => log.error({ err }, 'A record could not be erased')),
    ),
    longJob(FORGET, ({ context }, { member }) => eraseMember(context, member)),
    longJob(REMOVED, eraseIfStillRemoved, {
      isElsewhere: ({ outbound }, { server }) => outbound.servers.hasBot(server) === undefined,
    }),
    storeJob(RATE, (tx, { server }) => rateProfiles(tx, server)),
    ...LIVE_JOBS,
  ],
  forgetMember: nothingOfItsOwn,
  eraseServer: nothingOfItsOwn,
};
