// A small feature that uses all that no shipped one does yet. Nothing outside this folder knows of it.

import { userMention } from 'discord.js';
import { z } from 'zod';
import { DM, transact } from '../../../src/core/context.ts';
import { jobType } from '../../../src/core/jobs/agenda.ts';
import { discordJob } from '../../../src/core/jobs/handlers.ts';
import { changeProfile } from '../../../src/core/people/profiles.ts';
import { buttonType } from '../../../src/core/requests/button.ts';
import { required, suggestedOption } from '../../../src/core/requests/options.ts';
import { ephemeral, update } from '../../../src/core/requests/reply.ts';
import { subcommand } from '../../../src/core/requests/subcommand.ts';
import { Id, listOf } from '../../../src/core/shapes.ts';
import { example } from '../../../src/core/ui/example.ts';
import { picker } from '../../../src/core/ui/menus.ts';
import { openModal, textField } from '../../../src/core/ui/modal.ts';
import { control } from '../../../src/core/ui/view.ts';
import { kind } from '../../../src/store/kind.ts';

/** By server: who has signed, and as what. */
const BOOK = kind('guestbook', z.record(Id, z.string()));
/** By server: the post that greeted the guests. */
export const GREETING = kind('greeting', Id);
const GREET = jobType(
  'greet',
  z.object({ server: Id, channel: Id, guests: listOf(Id) }),
  ({ server }) => server,
);

const [signButton, signedButton, roleButton, pickButton, inviteButton] = [
  'sign',
  'signed',
  'role',
  'pick',
  'invite',
].map((name) => buttonType(name, {}));
const FLOWERS = ['daisy', 'clover', 'thistle'].map((value) => ({ label: value, value }));

const form = (request) =>
  openModal(request, signedButton(), 'Sign the guestbook', [
    ['Name', textField('name', 20, { value: request.actor.name })],
    ['Verse', textField('verse', 200, { isLong: true })],
    ['Companion', picker('companion', 'Who came with you?', 'members')],
  ]);

const change = (tx, server, edit) =>
  tx.get(BOOK, server).then((book) => tx.set(BOOK, server, edit(book ?? {})));

const guestName = suggestedOption(20, async ({ context, actor }, typed) => {
  if (typed === 'boom') throw new Error('The book is on fire');
  const names = Object.values((await transact(context, (tx) => tx.get(BOOK, actor.scope))) ?? {});
  const all = [...names, ...Array.from({ length: 30 }, (_, number) => `guest ${number}`)];
  return all.filter((name) => name.startsWith(typed)).map((name) => ({ name, value: name }));
});

export const guestbookFeature = {
  sentences: new URL('en.ftl', import.meta.url),
  commands: [
    subcommand({
      name: 'guestbook',
      options: { like: guestName },
      run: (_, { like = 'nobody' }) =>
        ephemeral({
          text: `Like ${like}`,
          rows: [
            [control('Sign', signButton())],
            [picker(pickButton(), 'Flowers', FLOWERS, 5)],
            [picker(inviteButton(), 'Guests', 'members', 3)],
            [picker(roleButton(), 'Role', 'roles')],
          ],
        }),
    }),
    subcommand({ name: 'sign', run: (request) => form(request) }),
  ],
  adminCommands: [
    subcommand({
      name: 'guests',
      options: { name: required(guestName) },
      run: (_, { name }) => ephemeral(name),
    }),
  ],
  buttons: [
    signButton.handle((request) => form(request)),
    signedButton.handle(async (request) => {
      const {
        context,
        actor,
        fields: { name, verse, companion },
        named,
      } = request;
      await transact(context, async (tx) => {
        // A profile is how an erasure finds the server.
        await changeProfile(tx, actor, () => ({}));
        await change(tx, actor.scope, (book) => ({ ...book, [actor.id]: name[0] }));
      });
      if (verse[0] === 'again') return form(request);
      return update(`${name} came with ${named.users[companion].name}: ${verse}`);
    }),
    pickButton.handle(({ picks }) => ephemeral(`Picked ${picks.join(' and ')}`)),
    roleButton.handle(({ picks, named }) => ephemeral(`Plain: ${named.roles[picks[0]].isPlain}`)),
    inviteButton.handle(async ({ context, actor: { scope: server, channel }, picks }) => {
      await transact(context, (tx) => GREET.set(tx, { server, channel, guests: picks }));
      return ephemeral('Invited');
    }),
  ],
  records: [BOOK, GREETING],
  jobs: [
    discordJob(
      GREET,
      async ({ context, outbound, messages, languages }, { server, channel, guests }, once) => {
        const say = languages.sayIn('en');
        const view = {
          text: guests.map(userMention).join(' '),
          picture: example(say, 'pegs', ''),
          notifies: guests,
        };
        const { id } = await outbound.post(channel, messages.of(say, view, server), once);
        await transact(context, async (tx) => tx.set(GREETING, server, id));
      },
    ),
  ],
  async forgetMember(tx, { id, scope }) {
    if (scope !== DM) await change(tx, scope, ({ [id]: _, ...others }) => others);
  },
  async eraseServer(tx, server) {
    for (const record of [BOOK, GREETING]) tx.delete(record, server);
  },
};
