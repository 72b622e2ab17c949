import { type APITextInputComponent, ComponentType, TextInputStyle } from 'discord.js';
import type { ButtonId } from '../requests/button.ts';
import { ephemeral, type Reply } from '../requests/reply.ts';
import type { RequestContext } from '../requests/request.ts';
import type { Menu } from './menus.ts';

/** Text of up to `max` characters, 4,000 at most. It may start with a `value`, such as a try that was refused. */
export const textField = (
  name: string,
  max: number,
  { value, isLong }: { value?: string; isLong?: boolean } = {},
): APITextInputComponent => ({
  type: ComponentType.TextInput,
  custom_id: name,
  style: isLong ? TextInputStyle.Paragraph : TextInputStyle.Short,
  max_length: max,
  value: value || undefined,
});

/**
 * Opens a form of up to five fields, by their labels. Sending it is a press of `button`, whose handler gets the
 * `fields`. An answer that is late cannot open one, and asks for another press.
 */
export const openModal = (
  { say }: RequestContext,
  button: ButtonId,
  title: string,
  fields: readonly [label: string, field: APITextInputComponent | Menu][],
): Reply => ({
  ...ephemeral(say('notice.busy')),
  modal: {
    custom_id: button,
    title,
    components: fields.map(([label, component]) => ({ type: ComponentType.Label, label, component })),
  },
});
