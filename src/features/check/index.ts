import { type Feature, nothingOfItsOwn } from '../../core/feature.ts';
import { asAdmin } from '../../core/requests/guards.ts';
import { checkCommand, pressOnCheck } from './command.ts';
import { adminCheckButton } from './views.ts';

export { checkPicture } from './views.ts';

/** Lets an admin see that each way of answering works in their server. */
export const checkFeature: Feature = {
  sentences: new URL('en.ftl', import.meta.url),
  adminCommands: [checkCommand],
  buttons: [adminCheckButton.handle(asAdmin(pressOnCheck))],
  forgetMember: nothingOfItsOwn,
  eraseServer: nothingOfItsOwn,
};
