import { subtext } from 'discord.js';
import { z } from 'zod';
import { transact } from '../../core/context.ts';
import { changeMember, chosenLanguages } from '../../core/people/members.ts';
import { changeServer } from '../../core/people/servers.ts';
import { buttonType, type FieldsOf, outdated } from '../../core/requests/button.ts';
import { ephemeral, type Reply, update } from '../../core/requests/reply.ts';
import type { RequestContext } from '../../core/requests/request.ts';
import { type Subcommand, subcommand } from '../../core/requests/subcommand.ts';
import type { Languages, Translate } from '../../core/ui/catalogue.ts';
import { lines } from '../../core/ui/format.ts';
import { menu } from '../../core/ui/menus.ts';
import { inRows, type View } from '../../core/ui/view.ts';

export const languageButton = buttonType('language', {
  whose: z.enum(['own', 'shared']),
  language: z
    .string()
    .regex(/^[a-z]{2}(-\w{2,3})?$/)
    .optional(),
});
type Choice = FieldsOf<typeof languageButton>;

/** Discord's limit. */
const OPTIONS_A_MENU = 25;

/** Every language under its own name, and the way back to Discord's choice. */
function languageView(
  say: Translate,
  languages: Languages,
  whose: Choice['whose'],
  chosen: string | undefined,
): View {
  const options = [undefined, ...languages.names].map((language) => ({
    label: language ? languages.sayIn(language)('language-name') : say(`language.${whose}-default`),
    button: languageButton({ whose, language }),
    isChosen: language === chosen,
  }));
  return {
    text: lines(say(`language.${whose}`), subtext(say('language.credit'))),
    rows: inRows(options, OPTIONS_A_MENU).map((some, index) => [
      menu(`language-${index}`, say('language.menu'), some),
    ]),
  };
}

/** `/tuft language` for one's `own`, and `/tuft-admin language` for the `shared` one. */
export const languageCommand = (whose: 'own' | 'shared'): Subcommand =>
  subcommand({
    name: 'language',
    run: async ({ context, actor, say, languages }) =>
      ephemeral(languageView(say, languages, whose, (await chosenLanguages(context, actor))[whose])),
  });

/** A member's choice is answered in the language that they now have. */
export async function pressOnLanguage(request: RequestContext, { whose, language }: Choice): Promise<Reply> {
  const { context, actor, languages } = request;
  if (language && !languages.names.includes(language)) return outdated(request);
  if (whose === 'shared' && !request.isAdmin) return ephemeral(request.say('refusal.admins-only'));
  await transact<unknown>(context, (tx) =>
    whose === 'own'
      ? changeMember(tx, actor.id, () => ({ language }))
      : changeServer(tx, actor.scope, () => ({ language })),
  );
  const say = whose === 'own' ? languages.sayIn(language ?? request.origin.locale) : request.say;
  return update(languageView(say, languages, whose, language));
}
