import type { PageState } from '../model.ts';
import { parse, suggest } from './command-line.ts';
import { byId, element } from './dom.ts';
import { drawMessage } from './message.ts';

const member = byId('member', HTMLSelectElement);
const channel = byId('channel', HTMLSelectElement);
const log = byId('messages', HTMLElement);
const input = byId('line', HTMLInputElement);
const suggestions = byId('suggestions', HTMLElement);
const problem = byId('problem', HTMLElement);

const where = (): string => `?${new URLSearchParams({ member: member.value, channel: channel.value })}`;
const load = async (): Promise<PageState> => (await fetch(`/state${where()}`)).json();

let state = await load();
let drawn = new Map<string, HTMLElement>();
let latestRefresh = 0;

/** Draws what has changed. A picture is decoded before it is swapped in, so that the layout holds still. */
async function refresh(): Promise<void> {
  const turn = ++latestRefresh;
  const fresh = await load();
  const articles = new Map(
    fresh.messages.map((message) => {
      const key = `${message.id} ${message.version}`;
      return [
        key,
        drawn.get(key) ?? drawMessage(message, fresh, (customId) => act({ message: message.id, customId })),
      ];
    }),
  );
  await Promise.allSettled(
    [...articles.values()].flatMap((article) =>
      [...article.querySelectorAll('img')].map((image) => image.decode()),
    ),
  );
  if (turn !== latestRefresh) return;
  const hasNew = fresh.messages.at(-1)?.id !== state.messages.at(-1)?.id;
  const { scrollTop } = log;
  [state, drawn] = [fresh, articles];
  log.replaceChildren(...articles.values());
  log.scrollTop = hasNew ? log.scrollHeight : scrollTop;
}

async function act(action: object): Promise<void> {
  const answered = await fetch(`/act${where()}`, { method: 'POST', body: JSON.stringify(action) }).catch(
    () => undefined,
  );
  problem.textContent = answered?.ok ? '' : 'The bot did not answer. Is it still running?';
}

function type(line: string): void {
  if (input.value !== line) input.value = line;
  problem.textContent = '';
  suggestions.replaceChildren(
    ...suggest(line, state).map(({ label, description, line: completed }) => {
      const onclick = (): void => {
        type(completed);
        input.focus();
      };
      return element(
        'button',
        { type: 'button', onclick },
        element('strong', {}, label),
        element('small', {}, description),
      );
    }),
  );
}

input.oninput = () => type(input.value);
input.onkeydown = (event) => {
  const [first] = suggest(input.value, state);
  if (event.key !== 'Tab' || event.shiftKey || !first) return;
  event.preventDefault();
  type(first.line);
};
byId('composer', HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  const parsed = parse(input.value, state);
  if (typeof parsed === 'string') {
    problem.textContent = parsed;
    return;
  }
  type('');
  void act(parsed);
};

member.append(...state.members.map(({ id, name }) => new Option(name, id)));
channel.append(...state.channels.map(({ id, name, server }) => new Option(server ? `# ${name}` : name, id)));
member.onchange = refresh;
channel.onchange = refresh;
Object.assign(new EventSource('/changes'), { onmessage: refresh, onopen: refresh });
document.title = `${state.bot} playground`;
