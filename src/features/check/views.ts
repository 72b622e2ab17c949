import { RESTJSONErrorCodes, subtext } from 'discord.js';
import { buttonType, Digits } from '../../core/requests/button.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { example } from '../../core/ui/example.ts';
import { lines } from '../../core/ui/format.ts';
import { control, type Picture, type View } from '../../core/ui/view.ts';
import { THEME_NAMES } from '../../render/scene.ts';

/** It carries Discord's code for each trial so far. */
export const adminCheckButton = buttonType('admin-check', { reply: Digits, update: Digits.optional() });

/** The ways of answering, in the order in which they are tried. */
const TRIALS = ['reply', 'update', 'edit', 'follow-up'] as const;

/** Each differs from the one before, so that a picture which has not been replaced shows. */
export function checkPicture(say: Translate, step: number): Picture {
  const { scene } = example(say, THEME_NAMES[step % THEME_NAMES.length] ?? 'illustrated', `${step + 1}`);
  return { scene: { ...scene, detail: say('check.picture') } };
}

/** One thing that was checked. */
export const checkLine = (say: Translate, name: string, fault: string | undefined): string =>
  `${fault ? '❌' : '✅'} ${say(`check.${name}`)}: ${fault ?? say('check.pass')}`;

/** The same for what an admin has not set up. */
export const unsetLine = (say: Translate, name: string): string =>
  `➖ ${say(`check.${name}`)}: ${say('check.unset')}`;

/** The report so far. `codes` has Discord's for each trial, and 0 for a pass. With `permissions` it is complete. */
export function checkView(say: Translate, codes: readonly number[], permissions?: readonly string[]): View {
  const faultOf = (code: number): string =>
    say(code === RESTJSONErrorCodes.MissingPermissions ? 'check.no-files' : 'check.refused', {
      code: String(code),
    });
  const [reply = 0, update] = codes;
  const goesOn = codes.length < 3;
  return {
    text: lines(
      `### ${say('check.heading')}`,
      ...codes.map((code, index) => checkLine(say, TRIALS[index] ?? '', code ? faultOf(code) : undefined)),
      ...(permissions ?? []),
      (goesOn || permissions) && subtext(say(goesOn ? 'check.go-on' : 'check.done')),
    ),
    picture: codes.at(-1) === 0 ? checkPicture(say, codes.length - 1) : undefined,
    rows: goesOn ? [[control(say('button.go-on'), adminCheckButton({ reply, update }), 'main')]] : [],
  };
}
