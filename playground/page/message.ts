import type { Button, Component, Menu, PageMessage, PageState } from '../model.ts';
import { element } from './dom.ts';
import { drawMenu, picksIn } from './fields.ts';
import { markdown } from './markdown.ts';

/** Draws one message, with its buttons wired to `press`. */
export function drawMessage(
  message: PageMessage,
  state: PageState,
  press: (customId: string, picks?: string[]) => void,
  takeOffer: () => void,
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

  function menu(one: Menu): HTMLElement[] {
    const select = drawMenu(one, state);
    const send = (): unknown => select.reportValidity() && press(one.custom_id, picksIn(select));
    // Discord sends several picks when its list is closed.
    if (select.multiple) return [select, element('button', { className: 'style-2', onclick: send }, 'Done')];
    select.onchange = send;
    return [select];
  }

  function draw(component: Component): HTMLElement {
    if (component.type === 10)
      return element('div', { className: 'text' }, ...markdown(component.content, state));
    if (component.type === 1)
      return element(
        'div',
        { className: 'row' },
        ...component.components.flatMap((one) => (one.type === 2 ? button(one) : menu(one))),
      );
    if (component.type === 13) {
      const download = component.file.url.replace('attachment://', '');
      return element('a', { href: message.files[download] ?? '', download }, download);
    }
    const images = component.items.map(({ media, description = '' }) =>
      element('img', { src: message.files[media.url.replace('attachment://', '')] ?? '', alt: description }),
    );
    return element('div', { className: 'gallery' }, ...images);
  }

  const { member = '', command } = message.cause ?? {};
  const roles = state.roles.filter(({ holders }) => holders.includes(member)).map(({ name }) => ` (${name})`);
  const who = state.others.find(({ id }) => id === member)?.name + roles.join('');
  return element(
    'article',
    { className: message.isPrivate ? 'private' : '' },
    element(
      'small',
      {},
      message.cause ? `${who} ${command ? `used /${command}` : 'pressed a button'}` : 'Posted unasked',
    ),
    element('header', {}, element('strong', {}, state.bot), element('span', { className: 'tag' }, 'APP')),
    ...(message.loading ? [element('p', {}, `${state.bot} is thinking…`)] : message.components.map(draw)),
    ...(message.offer ? [element('button', { className: 'offer', onclick: takeOffer }, message.offer)] : []),
    ...(message.isPrivate ? [element('small', {}, 'Only you can see this')] : []),
  );
}
