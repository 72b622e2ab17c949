import type { PageState } from '../model.ts';
import { element } from './dom.ts';

const INLINE =
  /(\\[^\w\s]|\\_|\*\*(?:\\.|[^\\])+?\*\*|`[^`]+`|\[[^\]]+\]\(<https?:[^>]+>\)|<(?:@&?|#)\d+>|<t:\d+:\w>)/;

/** The part of Discord's Markdown that bots commonly use: headings, subtext, bold, code, links, mentions and times. */
export function markdown(text: string, state: PageState): HTMLElement[] {
  return text.split(/\n?```\n?/).flatMap((block, index) => {
    if (index % 2) return [element('pre', {}, block)];
    return (block ? block.split('\n') : []).map((line) => {
      const [, mark, rest = ''] = /^(#{1,3} |-# )?(.*)$/s.exec(line) ?? [];
      return element(mark === '-# ' ? 'small' : mark ? 'h3' : 'p', {}, ...inline(rest, state));
    });
  });
}

function inline(text: string, state: PageState): (Node | string)[] {
  return text.split(INLINE).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith('\\')) return part.slice(1);
    if (part.startsWith('**')) return element('strong', {}, ...inline(part.slice(2, -2), state));
    if (part.startsWith('`')) return element('code', {}, part.slice(1, -1));
    const [, label = '', href] = /^\[(.+)\]\(<(.+)>\)$/.exec(part) ?? [];
    const channel = href && /^https:..discord.com.channels.\d+.(\d+)/.exec(href)?.[1];
    if (channel) return element('a', { href: addressOf(channel) }, label);
    if (href) return element('a', { href, target: '_blank', rel: 'noreferrer' }, label);
    const digits = part.replace(/\D/g, '');
    if (part.startsWith('<t')) return element('time', { dateTime: part }, timeText(part));
    const named = [...state.others, ...state.channels, ...state.roles].find(({ id }) => id === digits);
    return element(
      part[1] === '#' ? 'a' : 'span',
      { className: 'mention', ...(part[1] === '#' && { href: addressOf(digits) }) },
      `${part[1]}${named?.name ?? 'unknown'}`,
    );
  });
}

/** The page of another channel, for the same member. */
export function addressOf(channel: string): string {
  const address = new URLSearchParams(location.search);
  address.set('channel', channel);
  return `?${address}`;
}

/** What a timestamp such as `<t:1798761600:R>` says at this moment. */
export function timeText(stamp: string): string {
  const time = 1000 * Number(stamp.replace(/\D/g, ''));
  const locale = new URLSearchParams(location.search).get('locale') ?? 'en';
  if (!stamp.endsWith('R>'))
    return new Date(time).toLocaleString(locale, { dateStyle: 'full', timeStyle: 'short' });
  const seconds = (time - Date.now()) / 1000;
  const units = [
    ['day', 86_400],
    ['hour', 3600],
    ['minute', 60],
  ] as const;
  const [unit, size] = units.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}
