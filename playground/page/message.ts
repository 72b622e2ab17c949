import type { Button, Component, PageMessage, PageState } from '../model.ts';
import { element } from './dom.ts';
import { markdown } from './markdown.ts';

/** Draws one message, with its buttons wired to `press`. */
export function drawMessage(
  message: PageMessage,
  state: PageState,
  press: (customId: string) => void,
): HTMLElement {
  const button = ({ custom_id, label, emoji, style, disabled = false }: Button): HTMLElement =>
    element(
      'button',
      {
        className: `style-${style}${label ? '' : ' pad'}`,
        name: custom_id,
        disabled,
        onclick: () => press(custom_id),
      },
      [emoji?.name, label].filter(Boolean).join(' '),
    );

  function draw(component: Component): HTMLElement {
    if (component.type === 10)
      return element('div', { className: 'text' }, ...markdown(component.content, state));
    if (component.type === 1)
      return element('div', { className: 'row' }, ...component.components.map(button));
    const images = component.items.map(({ media, description = '' }) =>
      element('img', { src: message.files[media.url.replace('attachment://', '')] ?? '', alt: description }),
    );
    return element('div', { className: 'gallery' }, ...images);
  }

  const { member, command } = message.cause;
  const who = state.members.find(({ id }) => id === member)?.name;
  return element(
    'article',
    { className: message.isPrivate ? 'private' : '' },
    element('small', {}, `${who} ${command ? `used /${command}` : 'pressed a button'}`),
    element('header', {}, element('strong', {}, state.bot), element('span', { className: 'tag' }, 'APP')),
    ...(message.loading ? [element('p', {}, `${state.bot} is thinking…`)] : message.components.map(draw)),
    ...(message.isPrivate ? [element('small', {}, 'Only you can see this')] : []),
  );
}
