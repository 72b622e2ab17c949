import type { Menu, Modal, PageState, TextInput } from '../model.ts';
import { element } from './dom.ts';

/** A menu of its own options, or of the members or the roles. */
export function drawMenu(
  { type, custom_id, placeholder = '', max_values = 1, options }: Menu,
  state: PageState,
): HTMLSelectElement {
  const named = (type === 5 ? state.members : state.roles).map(({ id, name }) => ({
    label: name,
    value: id,
    default: false,
  }));
  const offered = options ?? named;
  const select = element('select', { name: custom_id, ariaLabel: placeholder, multiple: max_values > 1 });
  if (!select.multiple && !offered.some((one) => one.default))
    select.append(element('option', { value: '', disabled: true, defaultSelected: true }, placeholder));
  select.append(...offered.map((one) => new Option(one.label, one.value, one.default, one.default)));
  select.oninput = () =>
    select.setCustomValidity(select.selectedOptions.length > max_values ? `Pick ${max_values} at most.` : '');
  return select;
}

/** What is picked in it. */
export const picksIn = (select: HTMLSelectElement): string[] =>
  [...select.selectedOptions].map(({ value }) => value);

const drawText = ({
  custom_id,
  style,
  max_length = 4000,
  value = '',
  required = true,
}: TextInput): HTMLElement =>
  element(style === 1 ? 'input' : 'textarea', { name: custom_id, maxLength: max_length, value, required });

/** Shows a modal. It stays open, with what was typed, until `send` gives that the bot has answered. */
export function showModal(
  modal: Modal,
  state: PageState,
  send: (fields: Record<string, string[]>) => Promise<unknown>,
): void {
  const labels = modal.components.map(({ label, component }) =>
    element(
      'label',
      {},
      label,
      component.type === 4
        ? drawText(component)
        : Object.assign(drawMenu(component, state), { required: true }),
    ),
  );
  const cancel = element(
    'button',
    { type: 'button', className: 'style-2', onclick: () => dialog.close() },
    'Cancel',
  );
  const buttons = element(
    'div',
    { className: 'row' },
    cancel,
    element('button', { className: 'style-1' }, 'Submit'),
  );
  const form = element('form', {}, element('h2', {}, modal.title), ...labels, buttons);
  const dialog: HTMLDialogElement = element('dialog', { onclose: () => dialog.remove() }, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const data = new FormData(form);
    if (await send(Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).map(String)]))))
      dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
}
