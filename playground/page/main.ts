import type { Extras, PageState } from '../model.ts';
import { startComposer } from './composer.ts';
import { byId, element, morph } from './dom.ts';
import { showModal } from './fields.ts';
import { addressOf, timeText } from './markdown.ts';
import { drawMessage } from './message.ts';

const choosers = {
  member: byId('member', HTMLSelectElement),
  channel: byId('channel', HTMLSelectElement),
  locale: byId('locale', HTMLSelectElement),
};
const log = byId('messages', HTMLElement);
const pings = byId('pings', HTMLElement);
const problem = byId('problem', HTMLElement);

// The address holds the member, the channel and the language, so that a reload keeps them.
const load = async (): Promise<PageState> => (await fetch(`/state${location.search}`)).json();

let state = await load();
const drawn = new Map<string, { article: HTMLElement; version: number }>();
let latestRefresh = 0;

/** Changes only the messages that have changed. A picture is decoded first, so that the layout holds still. */
async function refresh(): Promise<void> {
  const turn = ++latestRefresh;
  const fresh = await load();
  const changed = fresh.messages
    .filter(({ id, version }) => drawn.get(id)?.version !== version)
    .map((message) => ({
      message,
      article: drawMessage(
        message,
        fresh,
        (customId, picks) => act({ customId, picks }, message.id),
        () =>
          fetch(`/offer${location.search}`, {
            method: 'POST',
            body: JSON.stringify({ message: message.id }),
          }),
      ),
    }));
  await Promise.allSettled(
    changed.flatMap(({ article }) => [...article.querySelectorAll('img')].map((image) => image.decode())),
  );
  if (turn !== latestRefresh) return;
  const pinged = fresh.channels.filter(({ id }) => fresh.pings.includes(id));
  const links = pinged.map(({ id, name }) => element('a', { href: addressOf(id) }, `🔔 # ${name}`));
  // A link that is replaced under a finger loses the tap.
  if (links.map(({ outerHTML }) => outerHTML).join('') !== pings.innerHTML) pings.replaceChildren(...links);
  state = fresh;
  listChannels();

  const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 8;
  const isOwnNew = changed.some(
    ({ message }) => !drawn.has(message.id) && message.cause?.member === choosers.member.value,
  );
  const ids = fresh.messages.map(({ id }) => id);
  for (const [id, { article }] of drawn) if (!ids.includes(id) && drawn.delete(id)) article.remove();
  for (const {
    message: { id, version },
    article,
  } of changed) {
    const old = drawn.get(id)?.article;
    if (old) morph(old, article);
    else log.insertBefore(article, log.children[ids.indexOf(id)] ?? null);
    drawn.set(id, { article: old ?? article, version });
  }
  if (wasAtEnd || isOwnNew) log.scrollTop = log.scrollHeight;
}

function complain(text: string): void {
  problem.textContent = text;
}

async function act(action: object, message?: string): Promise<Extras | undefined> {
  const answered = await fetch(`/act${location.search}`, {
    method: 'POST',
    body: JSON.stringify({ ...action, message }),
  }).catch(() => undefined);
  complain(answered?.ok ? '' : 'The bot did not answer. Is it still running?');
  const extras: Extras | undefined = answered?.ok ? await answered.json() : undefined;
  const { modal } = extras ?? {};
  if (modal) showModal(modal, state, (fields) => act({ modal, fields }, message));
  return extras;
}

/** Adds those that are new, such as a thread that the bot has made. */
function listChannels(): void {
  const [here, elsewhere] = choosers.channel.children;
  const listed = [...choosers.channel.options].map(({ value }) => value);
  for (const { id, name, server, isUserInstall } of state.channels)
    if (!listed.includes(id))
      (isUserInstall ? elsewhere : here)?.append(new Option(server ? `# ${name}` : name, id));
}

choosers.member.append(...state.members.map(({ id, name }) => new Option(name, id)));
choosers.channel.append(...['Server install', 'User install'].map((label) => element('optgroup', { label })));
listChannels();
choosers.locale.append(...state.locales.map((locale) => new Option(locale)));
for (const [name, chooser] of Object.entries(choosers)) {
  const kept = new URLSearchParams(location.search).get(name);
  chooser.selectedIndex = Math.max(
    0,
    [...chooser.options].findIndex(({ value }) => value === kept),
  );
  chooser.onchange = () => {
    history.replaceState(
      null,
      '',
      `?${new URLSearchParams(Object.entries(choosers).map(([key, { value }]) => [key, value]))}`,
    );
    return refresh();
  };
}
startComposer(() => state, act, complain);
Object.assign(new EventSource('/changes'), { onmessage: refresh, onopen: refresh });
setInterval(() => {
  for (const time of log.querySelectorAll('time')) time.textContent = timeText(time.dateTime);
}, 1000);
document.title = `${state.bot} playground`;
