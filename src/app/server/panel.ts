import { plainName } from '../../core/names.js';
import type { Translate } from '../../core/phrase.js';
import type { Reader } from '../context/context.js';
import { serverLanguage, serverOf } from '../context/house-rules.js';
import type { Origin, Request } from '../context/request.js';
import { dailyRows } from '../match/daily-screens.js';
import type { Named } from '../results/day-table.js';
import type { Action, Intent } from '../screen/intent.js';
import { languageOptions, pageAskedBy, pageWith } from '../screen/language-select.js';
import type { Button, Row, Screen, Select } from '../screen/screen.js';
import { MOST_OPTIONS } from '../screen/screen.js';
import { lines } from '../screen/text.js';
import { namesOfHidden, namesOnLeaderboard } from './names.js';

/** A short form of the server's id. A panel's controls carry it, so that they do nothing in another server. */
export function tagOfServer({ server }: Origin): string {
  return BigInt(server ?? 0).toString(36);
}

/**
 * The settings panel, with only the controls that its reader may use. A double tap on the button that opened it lands
 * at the bottom left, so Post a launcher must not be there (see `Screen.rows`).
 */
export async function panelReport(reader: Reader, request: Request): Promise<Screen> {
  const { t } = reader;
  const server = await serverOf(reader);
  const { recaps, channel, language, hidden = [] } = server;
  const button = (label: string, action: Action, value?: string): Button => ({
    label,
    intent: intentTo(request, action, value),
  });
  const select = (placeholder: string, action: Action, people: readonly Named[]): Select[] =>
    people.length === 0
      ? []
      : [{ placeholder, intent: intentTo(request, action), options: people.map(optionFor) }];
  const settings: Row[] = [
    [
      recaps ? button(t('button.recapsOff'), 'recaps', 'off') : button(t('button.recapsOn'), 'recaps', 'on'),
      channel
        ? button(t('button.everyChannel'), 'channel', 'any')
        : button(t('button.onlyChannel'), 'channel', 'here'),
    ],
    languagesOf(request, language, t),
  ];
  const names = request.fromLeaderboard ? await namesOnLeaderboard(reader) : [];
  // A moderator has no Reset tables. If they came from an empty leaderboard, their thumb is at the bottom left, so put
  // a harmless button there.
  const first: Button[] = request.manager
    ? [button(t('button.reset'), 'reset')]
    : request.fromLeaderboard && names.length === 0
      ? [{ label: t('button.leaderboard'), intent: { action: 'leaderboard', value: 'back' } }]
      : [];
  const lastHidden = await namesOfHidden(reader, hidden.slice(-MOST_OPTIONS).reverse());
  // A select can show only the id of someone who has no stored name. A mention in the content says who that is.
  const nameless = lastHidden
    .filter(({ name }) => name === undefined)
    .map(({ user }) => `${user}: <@${user}>`);
  return {
    lead: lines(newsOf(request, hidden, t), ...nameless) || undefined,
    title: t('button.serverSettings'),
    text: lines(
      t(request.timesOut ? 'server.howToHide' : 'server.howToHideByList'),
      !request.manager && t('server.managersDoMore'),
    ),
    fields: [
      { name: t('server.recaps'), value: t(recaps ? 'server.on' : 'server.off'), inline: true },
      {
        name: t('server.channel'),
        value: channel ? `<#${channel}>` : t('button.everyChannel'),
        inline: true,
      },
      { name: t('server.hidden'), value: `${hidden.length}`, inline: true },
    ],
    rows: [
      ...(request.manager ? settings : []),
      ...select(t('server.pickHide'), 'hide', names),
      ...select(t('server.pickShow'), 'unhide', lastHidden),
      [...first, button(t('button.launcher'), 'launcher')],
    ],
  };
}

/** Back is in the bottom row, so a double tap on Reset tables lands on it and not on Yes (see `Screen.rows`). */
export function resetRows(request: Request, t: Translate): Row[] {
  return [
    [{ label: t('button.yesReset'), intent: intentTo(request, 'wipe'), style: 'danger' }],
    [{ label: t('button.back'), intent: intentTo(request, 'panel') }],
  ];
}

/** A message to pin. Its buttons name nobody and no day, so they work for anyone and for ever. */
export async function launcherReport(reader: Reader, request: Request): Promise<Screen> {
  const t = await serverLanguage(reader, request);
  const leaderboard: Button = {
    label: t('button.leaderboard'),
    intent: { action: 'leaderboard', value: 'any', forAnyone: true },
  };
  return {
    title: t('server.launcher.title'),
    text: t('server.launcher'),
    rows: dailyRows(reader.games, [leaderboard], t),
  };
}

function intentTo(request: Request, action: Action, value?: string): Intent {
  return { action, value, match: tagOfServer(request), fromLeaderboard: request.fromLeaderboard };
}

function newsOf(
  { action, value = '' }: Request,
  hidden: readonly string[],
  t: Translate,
): string | undefined {
  if (action !== 'hide' && action !== 'unhide') return undefined;
  return t(hidden.includes(value) ? 'server.isHidden' : 'server.isShown', { name: `<@${value}>` });
}

function languagesOf(request: Request, chosen: string | undefined, t: Translate): Select {
  const option = (value: string, name: string) => ({
    value,
    label: t('server.language', { name }),
    chosen: value === (chosen ?? 'default'),
  });
  return {
    placeholder: t('button.language'),
    intent: intentTo(request, 'serverlanguage'),
    options: [
      option('default', t('server.ownLanguage')),
      ...languageOptions(pageAskedBy(request.value) ?? pageWith(chosen), option, t),
    ],
  };
}

function optionFor({ user, name, username }: Named): Select['options'][number] {
  const label = name === undefined ? user : plainName(name);
  return {
    value: user,
    label: username && username !== name ? `${label} (@${username})` : label,
    chosen: false,
  };
}
