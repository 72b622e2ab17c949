import {
  type APIRoleSelectComponent,
  type APIStringSelectComponent,
  type APIUserSelectComponent,
  ComponentType,
} from 'discord.js';
import type { ButtonId } from '../requests/button.ts';

/** A menu fills a row, or a field of a modal. */
export type Menu = APIStringSelectComponent | APIUserSelectComponent | APIRoleSelectComponent;

const OF_BUTTONS = 'menu:';

/** Each option does what a button would. `name` tells a message's menus apart. */
export const menu = (
  name: string,
  placeholder: string,
  options: readonly { label: string; button: ButtonId; isChosen: boolean }[],
): Menu => ({
  type: ComponentType.StringSelect,
  custom_id: OF_BUTTONS + name,
  placeholder,
  options: options.map(({ label, button, isChosen }) => ({
    label,
    value: button,
    default: isChosen,
  })),
});

/** The button that a press stands for. */
export const buttonOf = (customId: string, [pick = '']: readonly string[]): ButtonId =>
  customId.startsWith(OF_BUTTONS) ? pick : customId;

/** Picks up to `most` members, roles, or of 25 options. In a row, its `id` is a button's, whose handler gets the `picks`. */
export function picker(
  id: string,
  placeholder: string,
  from: 'members' | 'roles' | readonly { label: string; value: string }[],
  most = 1,
): Menu {
  const basics = { custom_id: id, placeholder, max_values: most };
  if (from === 'members') return { ...basics, type: ComponentType.UserSelect };
  if (from === 'roles') return { ...basics, type: ComponentType.RoleSelect };
  return {
    ...basics,
    type: ComponentType.StringSelect,
    options: [...from],
    max_values: Math.min(most, from.length),
  };
}
