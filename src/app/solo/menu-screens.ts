import type { Field } from '../../core/board.js';
import type { Game, Settings, Setup } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import { type DailyStanding, dailyField } from '../daily/screens.js';
import type { Action, Intent, MatchKind } from '../request.js';
import type { Button, Link, Row, Screen, Select } from '../screen.js';
import type { World } from '../world.js';
import { counts, onTurn, type Position } from './match.js';
import { packSettings } from './settings.js';

export interface Menu {
  readonly game: Game;
  /** The kind of game that the player came from. */
  readonly kind: MatchKind;
  readonly textBoard: boolean;
  readonly settings: Settings;
  readonly daily: DailyStanding;
  /** The games behind Resume and Review, and the one whose end screen this is. */
  readonly waiting?: Position;
  readonly reviewable?: Position;
  readonly ended?: Position;
}

export function menuScreen(menu: Menu, t: Translate, notice?: string): Screen {
  const { game, waiting, settings } = menu;
  const fields: Field[] = [];
  if (waiting) {
    const name = t(waiting.kind === 'daily' ? 'menu.dailyInProgress' : 'menu.inProgress');
    fields.push({ name, value: t('menu.waiting', { n: waiting.view.turn }) });
  }
  if (waiting?.kind !== 'daily') {
    fields.push(dailyField(menu.daily, t));
    if (game.setup) fields.push({ name: t('menu.nextGame'), value: game.setup.describe(settings, t) });
  }
  const pitch = t(`${game.id}.pitch`);
  return {
    title: t(`${game.id}.title`),
    text: notice ? `${pitch}\n${notice}` : pitch,
    fields,
    rows: menuRows(menu, t),
  };
}

/**
 * The menu's controls, which an end screen carries too. They are five rows, like the pad's, and are laid out for
 * a second tap on the same spot: what starts or shares a game lies over the column buttons, which only aim, and
 * nothing that lies over the row buttons changes anything. Leaderboard lies clear of the buttons that it opens.
 */
export function menuRows(menu: Menu, t: Translate): Row[] {
  const { game, kind, ended, reviewable, textBoard, settings } = menu;
  /** An intent that comes back to this same screen. */
  const staying = (action: Action, value?: string): Intent => ({ action, kind, match: ended?.id, value });

  const isOpen = menu.daily.state === 'waiting' || menu.daily.state === 'begun';
  const starters: Button[] = [
    playButton(menu, t),
    {
      label: t('button.daily'),
      intent: { action: 'daily', kind: 'daily' },
      style: isOpen ? 'primary' : undefined,
    },
  ];
  if (ended?.kind === 'daily' && counts(ended))
    starters.push({ label: t('button.share'), intent: onTurn(ended, 'share'), style: 'primary' });
  const help: Button = { label: t('button.help'), intent: { action: 'help' } };
  const leaderboard: Button = { label: t('button.leaderboard'), intent: { action: 'leaderboard' } };
  const results: Button[] = [
    ...(reviewable ? [{ label: t('button.review'), intent: onTurn(reviewable, 'review') }] : []),
    { label: t('button.stats'), intent: { action: 'stats' } },
  ];
  const last: Button[] = [
    {
      label: t(textBoard ? 'button.emojiBoard' : 'button.textBoard'),
      intent: staying('style', textBoard ? 'emoji' : 'text'),
    },
    { label: t('button.quit'), intent: { action: 'quit' } },
  ];
  const duel: Button[] = game.duel
    ? [{ label: t('button.duel'), intent: { action: 'challenge', kind: 'duel' }, style: 'primary' }]
    : [];
  if (!game.setup) return [starters, [leaderboard, ...duel], [help], results, last];

  const form: Button = { label: game.setup.form(t).button, intent: staying('form', packSettings(settings)) };
  const layouts = layoutSelect(game.setup, settings, staying('settings'), t);
  return [starters, layouts, [form, leaderboard], [...results, help], last];
}

export function helpScreen(game: Game, { privacy, support }: World['links'] = {}, t: Translate): Screen {
  const links: Link[] = [
    ...(privacy ? [{ label: t('help.privacy'), url: privacy }] : []),
    ...(support ? [{ label: t('help.support'), url: support }] : []),
  ];
  return {
    title: `${t(`${game.id}.title`)} · ${t('button.help')}`,
    fields: [
      ...game.howToPlay(t),
      ...(game.duel
        ? [
            {
              name: t('button.duel'),
              value: `${game.duel.summary(t)} ${t('help.duel', { command: `/${game.id}` })}`,
            },
          ]
        : []),
      { name: t('help.better'), value: t('help.coach') },
      { name: t('help.privacy'), value: t('help.stored') },
    ],
    rows: links.length > 0 ? [links] : [],
  };
}

/** Play carries the settings that the menu shows, which may not be the latest by the time it is pressed. */
function playButton({ waiting, settings }: Menu, t: Translate): Button {
  if (!waiting)
    return {
      label: t('button.play'),
      intent: { action: 'play', value: packSettings(settings) },
      style: 'success',
    };
  const intent: Intent = waiting.kind === 'daily' ? onTurn(waiting, 'show') : { action: 'play' };
  return { label: t('button.resume'), intent, style: 'success' };
}

function layoutSelect(setup: Setup<Settings>, settings: Settings, intent: Intent, t: Translate): Select {
  const options = setup.layouts.map((layout) => {
    const value = packSettings(layout);
    return { label: setup.describe(layout, t), value, chosen: value === packSettings(settings) };
  });
  // Custom counts match no option, which leaves the placeholder to show them.
  return { placeholder: setup.describe(settings, t), intent, options };
}
