import { EASY, win } from './world.ts';

/** Types a grid into the editor. */
export const typeGrid = async (member, text) =>
  member.submit(await member.press(await member.run('workshop'), 'Type it'), { grid: [text] });

/** The board that is won by waiting twice, with a rock that makes it the nth of its kind. */
export const nthBoard = (number) =>
  EASY.replace(
    /(\/8){4}$/,
    [...Array(32).keys()].map((at) => (at % 8 === 0 ? '/' : '') + ((number >> at) & 1 ? 'r' : '.')).join(''),
  );

/** Makes, wins and publishes a level, and gives what is shown then. */
export async function publish(member, name, code = EASY) {
  const won = await win(member, await member.press(await typeGrid(member, code), 'Test'), 'gardens');
  const form = await member.press(won, 'Publish');
  return form.modal ? member.submit(form, { name: [name] }) : form;
}

/** The names in a list of levels. */
export const namesIn = ({ menus }) =>
  menus.find(({ custom_id }) => custom_id === 'menu:level')?.options.map(({ label }) => label) ?? [];

/** Imports a file, from its text or its bytes. */
export const importLevels = (world, admin, content) =>
  admin.manage('workshop', {
    import: world.standIn.attach({ name: 'levels.csv', bytes: Buffer.from(content) }),
  });
