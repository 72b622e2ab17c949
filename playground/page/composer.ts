import type { Extras, PageState } from '../model.ts';
import {
  autocompleteOf,
  type Invocation,
  parse,
  type Suggestion,
  suggest,
  wantsFile,
} from './command-line.ts';
import { byId, element } from './dom.ts';

/** The command line with its suggestions. `send` gives nothing if the command was not answered, and then the line is kept. */
export function startComposer(
  state: () => PageState,
  send: (command: Invocation) => Promise<Extras | undefined>,
  complain: (problem: string) => void,
): void {
  const input = byId('line', HTMLInputElement);
  const list = byId('suggestions', HTMLElement);
  let offered: Suggestion[] = [];
  let chosen: Suggestion | undefined;

  function offer(suggestions: Suggestion[], highlighted?: Suggestion): void {
    [offered, chosen] = [suggestions, highlighted];
    list.replaceChildren(
      ...suggestions.map((one) =>
        element(
          'button',
          { type: 'button', ariaCurrent: String(one === chosen), onclick: () => type(one.line) },
          element('strong', {}, one.label),
          element('small', {}, one.description),
        ),
      ),
    );
    list.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }

  function type(line: string): void {
    if (input.value !== line) input.value = line;
    input.focus();
    complain('');
    offer(suggest(line, state()));
    if (wantsFile(line, state())) list.append(filePicker(line));
    void autocomplete(line);
  }

  function filePicker(line: string): HTMLInputElement {
    const picker = element('input', { type: 'file', ariaLabel: 'File' });
    picker.onchange = async () => {
      const { id } = await (await fetch('/attach', { method: 'POST', body: picker.files?.[0] })).json();
      type(`${line}${id} `);
    };
    return picker;
  }

  async function autocomplete(line: string): Promise<void> {
    const asking = autocompleteOf(line, state());
    const choices = asking && (await send(asking.ask))?.choices;
    if (choices && input.value === line)
      offer(
        choices.map(({ name, value }) => ({
          label: name,
          description: '',
          line: `${asking.start}${value} `,
        })),
      );
  }

  input.oninput = () => type(input.value);
  input.onkeydown = (event) => {
    const { key, shiftKey } = event;
    const taken = key === 'Enter' ? chosen : key === 'Tab' && !shiftKey ? (chosen ?? offered[0]) : undefined;
    const place = chosen ? offered.indexOf(chosen) : -1;
    if (taken) type(taken.line);
    else if (key === 'Escape') offer([]);
    else if (key === 'ArrowDown') offer(offered, offered[(place + 1) % offered.length]);
    else if (key === 'ArrowUp') offer(offered, offered.at(Math.max(place, 0) - 1));
    else return;
    event.preventDefault();
  };
  byId('composer', HTMLFormElement).onsubmit = async (event) => {
    event.preventDefault();
    const line = input.value;
    const parsed = parse(line, state());
    if (typeof parsed === 'string') return complain(parsed);
    type('');
    if (!(await send(parsed)) && !input.value) input.value = line;
  };
}
