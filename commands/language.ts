import { chooseLanguage, chosenLanguages } from '../src/games/people/profile.ts';
import { chooseServerLanguage } from '../src/games/seasons/settings.ts';
import type { ButtonOf } from '../src/views/button-id.ts';
import { languageView } from '../src/views/language.ts';
import type { Call } from './call.ts';
import { type Reply, update, whisper } from './reply.ts';
import { type Subcommand, subcommand } from './subcommand.ts';

const languageCommand = (whose: 'own' | 'shared'): Subcommand =>
  subcommand({
    name: 'language',
    run: async ({ context, actor, say, languages }) =>
      whisper(languageView(say, languages, whose, (await chosenLanguages(context, actor))[whose])),
  });

/** `/tuft language` */
export const ownLanguage = languageCommand('own');
/** `/tuft-admin language` */
export const sharedLanguage = languageCommand('shared');

/** A member's choice is answered in the language that they now have. */
export async function pressOnLanguage(call: Call, { whose, language }: ButtonOf<'language'>): Promise<Reply> {
  const { context, actor, languages } = call;
  if (language && !languages.names.includes(language)) return whisper(call.say('refusal.outdated'));
  if (whose === 'shared' && !call.isAdmin) return whisper(call.say('refusal.admins-only'));
  await (whose === 'own'
    ? chooseLanguage(context, actor.id, language)
    : chooseServerLanguage(context, actor.place, language));
  const say = whose === 'own' ? languages.sayIn(language ?? call.origin.locale) : call.say;
  return update(languageView(say, languages, whose, language));
}
