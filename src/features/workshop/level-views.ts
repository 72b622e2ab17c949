import { subtext, userMention } from 'discord.js';
import type { FieldsOf } from '../../core/requests/button.ts';
import type { Translate } from '../../core/ui/catalogue.ts';
import { dotted, lines } from '../../core/ui/format.ts';
import { listed } from '../../core/ui/listing.ts';
import { type Menu, menu } from '../../core/ui/menus.ts';
import { literal, nameAmong, type Someone } from '../../core/ui/names.ts';
import { sceneOf } from '../../core/ui/scene.ts';
import {
  type Control,
  control,
  note,
  rowsFrom,
  type Style,
  type View,
  type Where,
} from '../../core/ui/view.ts';
import { knownBoard } from '../../engine/board-code.ts';
import { ANY_SEED } from '../../engine/random.ts';
import { begin } from '../../engine/state.ts';
import type { ThemeName } from '../../render/scene.ts';
import { editorButton, levelsButton, levelsChallengeButton, sharedLevelButton } from './buttons.ts';
import { LISTS } from './catalogue.ts';
import { difficultyText } from './editor-view.ts';
import { WINNERS_KEPT } from './limits.ts';
import type { SharedLevel, Visit } from './records.ts';

/** A level, with the names of the members whom it names. */
export interface LevelShown {
  readonly level: SharedLevel;
  readonly people: readonly Someone[];
}

/** Who is looking at a level in private. */
export interface Visitor {
  readonly id: string;
  readonly isAdmin: boolean;
  readonly theme: ThemeName;
  readonly visit: Visit;
}

/** A page of a list, or what a search has found. */
export interface Listing extends Pick<FieldsOf<typeof levelsButton>, 'list' | 'page'> {
  readonly pages: number;
  readonly levels: readonly SharedLevel[];
  readonly sought?: string | undefined;
}

const factsOf = (say: Translate, { line, difficulty }: SharedLevel): string =>
  dotted(say('title.par', { par: line.length }), difficultyText(say, difficulty));

const countsOf = (say: Translate, { plays, wins, likes }: SharedLevel): string =>
  say('shared-level.counts', { plays, wins, likes });

const to = (
  say: Translate,
  { id }: SharedLevel,
  what: FieldsOf<typeof sharedLevelButton>['what'],
  label: string = what,
  style?: Style,
): Control => control(say(`button.${label}`), sharedLevelButton({ level: id, what }), style);

function cardOf(say: Translate, { level, people }: LevelShown, theme: ThemeName): View {
  const { name, author, firstOnPar, code } = level;
  const who = (member: string): string =>
    nameAmong({ member, name: people.find((one) => one.member === member)?.name }, people);
  const scene = sceneOf(say, begin('gardens', knownBoard(code), ANY_SEED), undefined, theme);
  return {
    text: lines(
      `### ${literal(name)}`,
      dotted(
        author ? say('shared-level.by', { who: who(author) }) : say('shared-level.imported'),
        factsOf(say, level),
      ),
      typeof firstOnPar === 'string' && say('shared-level.first', { who: who(firstOnPar) }),
    ),
    picture: {
      scene: { ...scene, counter: say('title.par', { par: level.line.length }), detail: say('tip.puzzle') },
    },
  };
}

/** A level as it is posted for a channel. One that has been removed leaves a line. */
export function postedLevelView(say: Translate, shown: LevelShown | 'gone'): View {
  if (shown === 'gone') return note(subtext(say('shared-level.removed')));
  return {
    ...cardOf(say, shown, 'illustrated'),
    rows: [[to(say, shown.level, 'play', 'play', 'main'), to(say, shown.level, 'show', 'more')]],
  };
}

/** A level for one member. Its author sees who has beaten it. */
export function levelView(
  say: Translate,
  shown: LevelShown,
  { id, isAdmin, theme, visit }: Visitor,
  where: Where,
): View {
  const { level, people } = shown;
  const { author, winners, isPending, reports } = level;
  const [card, isOwn] = [cardOf(say, shown, theme), author === id];
  const names = people.filter(({ member }) => winners.includes(member)).map((one) => nameAmong(one, people));
  return {
    ...card,
    text: lines(
      card.text,
      isOwn && say('shared-level.beaten-by', { list: listed(say, names, WINNERS_KEPT, ', ') }),
      isAdmin && author && !isOwn && subtext(say('shared-level.author', { who: userMention(author) })),
    ),
    caption: lines(
      countsOf(say, level),
      isPending && say('shared-level.pending'),
      isAdmin && reports > 0 && `⚠️ ${say('shared-level.reports', { reports })}`,
    ),
    rows: rowsFrom([
      [
        to(say, level, 'play', 'play', 'main'),
        !isOwn && !isPending && visit.hasPlayed && to(say, level, visit.likes ? 'unlike' : 'like'),
        !isPending && where.abilities.hasCompany && to(say, level, 'post', 'post-level'),
      ],
      [
        to(say, level, 'remix'),
        control(say('button.levels'), levelsButton({ list: 'new', page: 1 })),
        !isOwn && !visit.hasReported && to(say, level, 'ask-report', 'report'),
      ],
      [
        isAdmin && (isPending || reports > 0) && to(say, level, 'approve', 'approve', 'good'),
        (isOwn || isAdmin) && to(say, level, 'ask-remove', 'remove-level'),
      ],
    ]),
  };
}

/** A list of levels. Picking one opens it. */
export function listingView(
  say: Translate,
  { list, page, pages, levels, sought }: Listing,
  isAdmin: boolean,
  where: Where,
): View {
  const lists = ([...LISTS, 'mine'] as const).filter(
    (one) => isAdmin || (one !== 'pending' && one !== 'reported'),
  );
  const turn = (label: string, at: number): Control | false =>
    pages > 1 && control(say(label), levelsButton({ list, page: at }), 'plain', at >= 1 && at <= pages);
  const isPublic = levels.length > 0 && sought === undefined && list !== 'pending';
  return {
    text: lines(
      `### ${dotted(say('button.levels'), sought === undefined ? say(`level-list.${list}`) : literal(sought))}`,
      ...levels.map(
        (level) =>
          `**${literal(level.name)}**\n${subtext(dotted(factsOf(say, level), countsOf(say, level)))}`,
      ),
      levels.length === 0 && say('shared-level.none'),
      pages > 1 && subtext(say('leaderboard.page', { page, pages })),
    ),
    rows: rowsFrom<Control | Menu>([
      [
        levels.length > 0 &&
          menu(
            'level',
            say('shared-level.pick'),
            levels.map(({ id, name }) => ({
              label: name,
              button: sharedLevelButton({ level: id, what: 'show' }),
              isChosen: false,
            })),
          ),
      ],
      [
        menu(
          'list',
          say('button.levels'),
          lists.map((one) => ({
            label: say(`level-list.${one}`),
            button: levelsButton({ list: one, page: 1 }),
            isChosen: one === list && sought === undefined,
          })),
        ),
      ],
      [turn('button.previous', page - 1), turn('button.next', page + 1)],
      [
        control(say('button.make-level'), editorButton({ what: 'show' }), 'main'),
        isPublic &&
          where.abilities.hasCompany &&
          control(say('button.challenge'), levelsChallengeButton({ list, page })),
      ],
    ]),
  };
}
