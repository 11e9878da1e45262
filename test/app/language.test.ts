import { Locale } from 'discord.js';
import { expect, test } from 'vitest';
import { games } from '../../commands/index.js';
import { fieldOf, labelsOf, textOf } from '../../src/stand-in/player.js';
import { LANGUAGES, languageFor, TRANSLATED, translatorFor } from '../../src/text/languages.js';
import { duelIn } from '../support/duelling.js';
import { appInMemory } from '../support/memory.js';
import { startTable } from '../support/table.js';

const [de, es, ja] = ['de', 'es-ES', 'ja'].map((locale) => translatorFor(locale));

function speaking(player, locale) {
  player.user.locale = locale;
  return player;
}

test('a player reads and types their Discord’s language', async () => {
  const { player, saved } = await startTable();
  await speaking(player, 'es-419').command('treasurehunt', { size: 8 });
  expect((await player.press(es('button.type'))).modal.title).toBe(es('form.move'));
  expect(fieldOf((await player.submit('3 arriba 2 derecha')).message, 'Monedas')).toBeDefined();
  expect((await saved(player, 'treasurehunt')).moves).toEqual([[2, -3]]);
  expect(
    textOf((await speaking(player, 'en-GB').command('treasurehunt', { move: '1 arriba' })).message),
  ).toMatch('can’t read');
});

test('numbers follow the locale, where two share a translation', () => {
  expect(
    ['es-ES', 'es-419'].map(
      (locale) => /\d.\d/.exec(translatorFor(locale)('stats.toWin', { average: 2.5 }))[0],
    ),
  ).toEqual(['2,5', '2.5']);
});

test('a chosen language wins everywhere, until the player goes back to Discord’s', async () => {
  const { player, newPlayer } = await startTable();
  const others = (await newPlayer().command('missiles')).message;
  await speaking(player, 'ja').command('treasurehunt');
  for (const key of ['button.settings', 'button.language']) await player.press(ja(key));
  expect(labelsOf((await player.choose('Deutsch')).message)).toContain(de('button.textBoard'));
  const menu = player.message;
  expect((await player.press(de('treasurehunt.setup.button'))).modal.title).toBe(
    de('treasurehunt.setup.title'),
  );
  expect((await player.command('missiles', { x: 1 })).message.content).toBe(de('options.needsBoth'));
  expect(labelsOf((await player.press('x 1', others)).message)).toEqual([de('button.startOwn')]);

  await player.press(de('button.language'), menu);
  expect(labelsOf((await player.choose(de('menu.discordLanguage'))).message)).toContain(
    ja('button.textBoard'),
  );
});

test('a duel stays in its challenger’s language, and each private line is in its reader’s', async () => {
  const table = await startTable();
  const [challenger, opponent] = [speaking(table.player, 'de'), speaking(table.newPlayer(), 'ja')];
  const { message } = await challenger.command('missiles', { opponent: opponent.user });
  await opponent.press(de('button.accept'), message);
  const duel = duelIn(table, message, [challenger, opponent]);
  for (const _ of [1, 2]) {
    await duel.fire(false);
    expect(labelsOf(duel.message())).toContain(de('button.resign'));
    expect(duel.message().embeds[0].title).toMatch(de('missiles.title'));
  }
  expect((await opponent.press(de('button.resign'), duel.message())).message.content).toBe(
    ja('duel.resignAsk'),
  );
});

test('commands and options are described in every language, under the same names', async () => {
  const { discord } = await startTable();
  const described = discord.commands.list().flatMap((command) => [command, ...command.options]);
  const locales = Object.values(Locale).filter((locale) =>
    TRANSLATED.some((language) => locale === language || locale.startsWith(`${language}-`)),
  );
  expect(locales).toEqual(expect.arrayContaining(['de', 'es-419', 'es-ES', 'pt-BR']));
  for (const { name, description_localizations: descriptions } of described) {
    expect(Object.keys(descriptions).sort()).toEqual(locales.toSorted());
    for (const locale of locales) expect(descriptions[locale]).toBe(translatorFor(locale)(`command.${name}`));
  }
});

test('every locale that Discord has is served', () => {
  expect(Object.values(Locale).filter((locale) => !languageFor(locale))).toEqual(['en-US', 'en-GB']);
});

test.each([
  ['Settings', 'languages', 'language'],
  ['a server’s panel', 'panel', 'serverlanguage'],
])('every language is within reach in %s, and turning the page changes nothing', async (_, open, action) => {
  const { ask, rows } = appInMemory();
  const optionsAfter = async (asked) => {
    const [{ components }] = await ask({ game: games[0], installed: true, manager: true, ...asked });
    return components[1].components[0].options.map(({ value }) => value);
  };
  const first = await optionsAfter({ action: open });
  const second = await optionsAfter({ action, value: first.at(-1) });
  expect([first, second].flatMap((values) => values.slice(1, -1))).toEqual(LANGUAGES);
  expect([await optionsAfter({ action, value: second.at(-1) }), rows.size]).toEqual([first, 0]);
});
