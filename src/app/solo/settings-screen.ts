import { sum } from '../../core/grid.js';
import type { Translate } from '../../core/phrase.js';
import type { Reader } from '../context/context.js';
import { multiplayerModes } from '../context/context.js';
import { playerOf } from '../context/seat.js';
import { counts, openMatch } from '../match/match.js';
import { settingsOf } from '../match/saved.js';
import { packSettings } from '../match/settings.js';
import type { SavedMatch } from '../records/player.js';
import { DAYS_KEPT } from '../records/results.js';
import type { Action, Intent } from '../screen/intent.js';
import { languageOptions } from '../screen/language-select.js';
import type { Button, Screen, Select } from '../screen/screen.js';
import { lines } from '../screen/text.js';

/** A player's settings, and what is stored about them. With a `page` of languages, that list takes its button's place. */
export async function settingsScreen(reader: Reader, t: Translate, page?: number): Promise<Screen> {
  const { game, kind } = reader;
  const { textBoard, language } = playerOf(reader);
  const button = (label: string, action: Action, value?: string): Button => ({
    label,
    intent: { action, kind, value },
  });
  const style = textBoard
    ? button(t('button.emojiBoard'), 'style', 'emoji')
    : button(t('button.textBoard'), 'style', 'text');
  const form = game.setup?.form?.(t);
  return {
    title: t('button.settings'),
    fields: [
      { name: t('settings.stored'), value: await holdings(reader, t) },
      { name: t('help.privacy'), value: t('settings.privacy') },
    ],
    rows: [
      ...(page === undefined
        ? [[style, button(t('button.language'), 'languages')]]
        : [[style], languageSelect({ action: 'language', kind }, page, language, t)]),
      ...(form ? [[button(form.button, 'form', packSettings(settingsOf(reader)))]] : []),
      [
        button(t('button.back'), 'menu'),
        { label: t('button.delete'), intent: { action: 'delete', value: 'options' } },
      ],
    ],
  };
}

/**
 * A tick marks the current language. It is not made the select's default, because picking the default sends nothing,
 * and the list would stay open.
 */
function languageSelect(intent: Intent, page: number, chosen: string | undefined, t: Translate): Select {
  const option = (value: string, label: string) => ({
    value,
    label: value === (chosen ?? 'discord') ? `${label} ✓` : label,
    chosen: false,
  });
  return {
    placeholder: `🌐 ${t('button.language')}`,
    intent,
    options: [option('discord', t('menu.discordLanguage')), ...languageOptions(page, option, t)],
  };
}

async function holdings(reader: Reader, t: Translate): Promise<string> {
  const seats = playerOf(reader).games;
  const byGame = reader.games.map(async (game) => {
    const { stats, match, daily } = seats[game.id] ?? {};
    const multiplayer = await Promise.all(
      multiplayerModes(reader).map(({ count }) => count({ ...reader, game })),
    );
    const isUncounted = (saved?: SavedMatch) => {
      const opened = saved && openMatch(game, saved);
      return typeof opened === 'object' && !counts(opened);
    };
    const n = (stats?.played ?? 0) + [match, daily].filter(isUncounted).length + sum(multiplayer);
    return n > 0 && `${t(`${game.id}.title`)}: ${t('settings.games', { n })}`;
  });
  const entered = Object.values(seats).flatMap(({ servers = {} }) => Object.entries(servers));
  const n = new Set(entered.flatMap(([server, day]) => (day >= reader.today - DAYS_KEPT ? server : []))).size;
  return (
    lines(...(await Promise.all(byGame)), n > 0 && t('settings.servers', { n })) || t('settings.nothing')
  );
}
