import type { Field } from '../../core/board.js';
import type { Game, Settings, Setup } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import type { World } from '../host/world.js';
import type { DailyStanding } from '../match/daily.js';
import { dailyField } from '../match/daily-screens.js';
import type { Position } from '../match/match.js';
import { onTurn } from '../match/match.js';
import { areSameSettings, packSettings } from '../match/settings.js';
import type { Intent, MatchKind } from '../screen/intent.js';
import type { Button, Link, Row, Screen, Select } from '../screen/screen.js';
import { lines } from '../screen/text.js';

export interface Menu {
  readonly game: Game;
  /** The kind of game that the player came from. */
  readonly kind: MatchKind;
  readonly settings: Settings;
  readonly daily: DailyStanding;
  /** The game behind Resume. */
  readonly waiting?: Position;
  readonly hasDuels: boolean;
  /** What has happened in the player's absence, and anything to say about their last press. */
  readonly news: string;
}

export function menuScreen(menu: Menu, t: Translate): Screen {
  const { game, waiting, news } = menu;
  const fields: Field[] = [];
  if (waiting) fields.push(waitingField(menu, waiting, t));
  if (waiting?.kind !== 'daily') fields.push(dailyField(menu.daily, t));
  return {
    title: t(`${game.id}.title`),
    text: lines(t(`${game.id}.pitch`), news),
    fields,
    rows: menuRows(menu, t),
  };
}

/** Says what Resume opens. If the select shows other settings, it says that those are for the next game. */
function waitingField({ game, settings }: Menu, waiting: Position, t: Translate): Field {
  const { setup } = game;
  const isPickForLater = waiting.kind === 'ordinary' && !areSameSettings(waiting.settings, settings);
  return {
    name: t(waiting.kind === 'daily' ? 'menu.dailyInProgress' : 'menu.inProgress'),
    value: lines(
      setup && `**${setup.describe(waiting.settings, t)}**`,
      waiting.startedAt === undefined ? t('menu.waiting', { n: waiting.view.turn }) : t('menu.clockRuns'),
      setup && isPickForLater && t('menu.nextGame', { settings: setup.describe(settings, t) }),
    ),
  };
}

/**
 * A double tap on Play or Daily must make no move (see `Screen.rows`). So they are in the top row, where a pad has its
 * column buttons. For Radar they are in the bottom row, with Play over the square that is always open.
 */
function menuRows(menu: Menu, t: Translate): Row[] {
  const { game, kind } = menu;
  const starters = [
    playButton(menu, t),
    { label: t('button.daily'), intent: { action: 'daily', kind: 'daily' } },
  ] as const;
  const duel: Button = menu.hasDuels
    ? { label: t('button.myDuels'), intent: { action: 'duels', kind: 'duel' } }
    : { label: t('button.duel'), intent: { action: 'challenge', kind: 'duel' } };
  const help: Button = { label: t('button.help'), intent: { action: 'help' } };
  const settings: Button = { label: t('button.settings'), intent: { action: 'options', kind } };
  const quit: Button = { label: t('button.quit'), intent: { action: 'quit' } };
  const rest: Row[] = [
    ...(game.setup ? [layoutSelect(menu, game.setup, t)] : []),
    [{ label: t('button.race'), intent: { action: 'race', kind: 'race' } }, ...(game.duel ? [duel] : [])],
    [
      { label: t('button.stats'), intent: { action: 'stats' } },
      { label: t('button.leaderboard'), intent: { action: 'leaderboard' } },
    ],
    // A private message has an extra line under it, which lifts its pad. The menu needs all five rows to keep Daily
    // above that pad's moves.
    ...(game.setup ? [[help, settings, quit]] : [[help, settings], [quit]]),
  ];
  return game.pad.kind === 'squares' ? [...rest, starters] : [starters, ...rest];
}

/** Play carries the settings that were shown, which may not be the latest by the time it is pressed. */
export function playButton({ waiting, settings }: Pick<Menu, 'waiting' | 'settings'>, t: Translate): Button {
  if (!waiting)
    return {
      label: t('button.play'),
      intent: { action: 'play', value: packSettings(settings) },
      style: 'success',
    };
  const intent: Intent = waiting.kind === 'daily' ? onTurn(waiting, 'show') : { action: 'play' };
  return { label: t('button.resume'), intent, style: 'success' };
}

function layoutSelect({ kind, settings }: Menu, setup: Setup<Settings>, t: Translate): Select {
  const options = setup.layouts.map((layout) => ({
    label: setup.describe(layout, t),
    value: packSettings(layout),
    chosen: areSameSettings(layout, settings),
  }));
  // Custom counts match no option, which leaves the placeholder to show them.
  return { placeholder: setup.describe(settings, t), intent: { action: 'settings', kind }, options };
}

export function helpScreen(
  game: Game,
  { privacy, support }: World['links'] = {},
  t: Translate,
  asText: boolean,
): Screen {
  const { goal, example, fields } = game.howToPlay(t, asText);
  const links: Link[] = [
    ...(privacy ? [{ label: t('help.privacy'), url: privacy }] : []),
    ...(support ? [{ label: t('help.support'), url: support }] : []),
  ];
  return {
    lead: goal,
    title: `${t(`${game.id}.title`)} · ${t('button.help')}`,
    board: example,
    fields,
    rows: links.length > 0 ? [links] : [],
  };
}
