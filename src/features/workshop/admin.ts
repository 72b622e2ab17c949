// `/tuft-admin workshop`

import { setImmediate } from 'node:timers/promises';
import { userMention } from 'discord.js';
import { type Tx, transact } from '../../core/context.ts';
import type { ButtonHandler } from '../../core/requests/button.ts';
import { asAdmin, audit, queued } from '../../core/requests/guards.ts';
import { choiceOption, fileOption, memberOption } from '../../core/requests/options.ts';
import type { Refusal } from '../../core/requests/refusal.ts';
import { ephemeral, type Reply } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import { runInSlices } from '../../core/slices.ts';
import { fewest } from '../../core/tables/standing.ts';
import type { Phrase } from '../../core/ui/catalogue.ts';
import { dotted, lines, sentences } from '../../core/ui/format.ts';
import { listed } from '../../core/ui/listing.ts';
import { type Control, control, note } from '../../core/ui/view.ts';
import { exportLevelsButton, levelsButton } from './buttons.ts';
import { ensureWorkshop, hasBoard, levelsIn, newLevel, replaceLevel, sizeOfList } from './catalogue.ts';
import { type Filed, levelsCsv, readLevelsCsv } from './level-file.ts';
import { WORKSHOP } from './limits.ts';
import { noLevel } from './makers.ts';
import { type SharedLevel, WORKSHOP_MODES, WORKSHOP_OF } from './records.ts';

const LEVELS_A_READ = 250;

/** An import lets presses through after so many levels. */
const LEVELS_A_SLICE = 10;

/** How a server's workshop stands, if it has ever been used. */
export async function workshopSummary(tx: Tx, server: string): Promise<Phrase | undefined> {
  const workshop = await tx.get(WORKSHOP_OF, server);
  if (!workshop) return undefined;
  const { era, mode, barred } = workshop;
  const counts = {
    levels: await sizeOfList(tx, era, 'board'),
    pending: await sizeOfList(tx, era, 'pending'),
    reported: await sizeOfList(tx, era, 'reported'),
  };
  return (say) =>
    lines(
      `**${say('workshop.name')}**`,
      dotted(say(`choice.${mode}`), say('workshop-admin.counts', counts)),
      barred.length > 0 &&
        say('workshop-admin.barred', { list: listed(say, barred.map(userMention), 10, ', ') }),
    );
}

/** Adds all of them or none. A board that the server has already is passed over. Gives how many were added. */
async function addLevels(
  tx: Tx,
  server: string,
  request: string,
  levels: readonly Filed[],
): Promise<number | Refusal> {
  const { era } = await ensureWorkshop(tx, server);
  const fresh = new Map<string, Filed>();
  for (const [at, level] of levels.entries()) {
    if (at % LEVELS_A_SLICE === 0) await setImmediate();
    if (!fresh.has(level.code) && !(await hasBoard(tx, era, level.code))) fresh.set(level.code, level);
  }
  if ((await sizeOfList(tx, era, 'board')) + fresh.size > WORKSHOP.aServer) return noLevel('overflow');
  for (const [at, level] of [...fresh.values()].entries()) {
    if (at % LEVELS_A_SLICE === 0) await setImmediate();
    await replaceLevel(
      tx,
      undefined,
      newLevel(tx, { ...level, scope: server, era, id: `${request}-${fewest(at, 4)}` }),
    );
  }
  return fresh.size;
}

/** Gives what to tell the admin. */
async function importLevels(request: RequestContext, id: string): Promise<string> {
  const { context, actor, outbound, say } = request;
  const file = request.named.files[id];
  if (!file || file.size > WORKSHOP.fileBytes)
    return say('file-fault.size', { megabytes: WORKSHOP.fileBytes / 1e6 });
  const levels = await runInSlices(readLevelsCsv(await outbound.download(file.url)));
  if ('cause' in levels)
    return sentences(
      say(`file-fault.${levels.cause}`, { ...WORKSHOP, ...levels }),
      say('file-fault.nothing'),
    );
  const added = await transact(context, (tx) => addLevels(tx, actor.scope, request.id, levels));
  if (typeof added !== 'number') return added.view(say).text;
  audit(request, 'Imported levels', { levels: added });
  return `✅ ${say('workshop-admin.imported', { added, known: levels.length - added })}`;
}

/** It is read in parts, so that play goes on. */
async function exportLevels({ context, actor, say }: RequestContext): Promise<Reply> {
  const levels = new Map<string, SharedLevel>();
  for (let first = 0; ; first += LEVELS_A_READ) {
    const part = await transact(context, async (tx) =>
      levelsIn(tx, (await tx.get(WORKSHOP_OF, actor.scope))?.era ?? '', 'new', first, LEVELS_A_READ),
    );
    if (part.length === 0) break;
    for (const level of part) levels.set(level.id, level);
    await setImmediate();
  }
  if (levels.size === 0) return ephemeral(say('shared-level.none'));
  const file = {
    name: `levels-${context.today(context.clock()).day}.csv`,
    text: levelsCsv([...levels.values()]),
  };
  return ephemeral({ text: say('workshop-admin.exported', { levels: levels.size }), file });
}

async function panel({ context, actor, say }: RequestContext, news?: string): Promise<Reply> {
  const summary = await transact(context, (tx) => workshopSummary(tx, actor.scope));
  const queue = (list: 'pending' | 'reported'): Control =>
    control(say(`level-list.${list}`), levelsButton({ list, page: 1 }));
  return ephemeral(
    note(
      lines(news, summary?.(say)),
      queue('pending'),
      queue('reported'),
      control(say('button.export'), exportLevelsButton()),
    ),
  );
}

/** With no option it shows how things stand. */
export const workshopAdminCommand: Subcommand = subcommand({
  name: 'workshop',
  options: { mode: choiceOption(WORKSHOP_MODES), bar: memberOption, unbar: memberOption, import: fileOption },
  async run(request, { mode, bar, unbar, import: file }) {
    const { context, actor, say } = request;
    const isSaved = await transact(context, async (tx) => {
      const before = await ensureWorkshop(tx, actor.scope);
      const barred = [...new Set([...before.barred, ...(bar ? [bar] : [])])].filter(
        (member) => member !== unbar,
      );
      if (barred.length <= WORKSHOP.barred)
        tx.set(WORKSHOP_OF, actor.scope, { ...before, mode: mode ?? before.mode, barred });
      return barred.length <= WORKSHOP.barred;
    });
    if (!isSaved) return ephemeral(say('admin.bars-full', { most: WORKSHOP.barred }));
    if (mode || bar || unbar) audit(request, 'Changed the workshop', { mode, bar, unbar });
    return file
      ? queued(request, async () => panel(request, await importLevels(request, file)))
      : panel(request);
  },
});

/** Export, on the admin's message. */
export const EXPORT_BUTTON: ButtonHandler = exportLevelsButton.handle(
  asAdmin((request) => queued(request, () => exportLevels(request))),
);
