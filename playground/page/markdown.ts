import type { PageState } from '../model.ts';
import { element } from './dom.ts';

const INLINE =
  /(\\[^\w\s]|\\_|\*\*(?:\\.|[^\\])+?\*\*|`[^`]+`|\[[^\]]+\]\(<https?:[^>]+>\)|<(?:@&?|#)\d+>|<t:\d+:R>)/;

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
    if (href) return element('a', { href, target: '_blank', rel: 'noreferrer' }, label);
    const digits = part.replace(/\D/g, '');
    if (part.startsWith('<t')) return element('time', {}, relative(Number(digits) - Date.now() / 1000));
    const named = [...state.members, ...state.channels, ...state.roles].find(({ id }) => id === digits);
    return element('span', { className: 'mention' }, `${part[1]}${named?.name ?? 'unknown'}`);
  });
}

function relative(seconds: number): string {
  const units = [
    ['day', 86_400],
    ['hour', 3600],
    ['minute', 60],
  ] as const;
  const [unit, size] = units.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  const locale = new URLSearchParams(location.search).get('locale') ?? 'en';
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
}
