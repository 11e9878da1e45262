import { describe, expect, test } from 'vitest';
import { games } from '../../commands/index.js';
import { BOT } from '../../src/stand-in/entities.js';
import { controlsOf, ScriptedPlayer } from '../../src/stand-in/player.js';
import { CHROMIUM } from '../support/browser.js';
import { CHANNEL, FIRST_PLAYER, usePages } from '../support/page.js';
import { isAvailable } from '../support/programs.js';

describe.runIf(isAvailable(CHROMIUM, 'Chromium'))('on a phone of 390×720', () => {
  const openPage = usePages();

  test.each(['en-US', 'de', 'ja'])(
    'How to play fits, and so does each board with its pad, in %s',
    async (locale) => {
      const { page, chat, discord } = await openPage(390, 720);
      const place = { guildId: '200000000000000001', channelId: CHANNEL };
      const [player, rival] = [FIRST_PLAYER.user.id, '200000000000000012'].map(
        (id, index) => new ScriptedPlayer(discord, { id, username: `Player ${index + 1}`, locale }, place),
      );
      const press = (action, nth = 0, who = player, message = player.message) => {
        const { custom_id } = controlsOf(message).filter((one) => one.custom_id.includes(`:${action}:`))[nth];
        return who.act('component', { component_type: 2, custom_id }, message);
      };
      const tooTall = {};
      async function measure(name) {
        await chat.settled();
        const excess = await page.evaluate(() => {
          const message = [...document.querySelectorAll('discord-message')].at(-1);
          const [grid, pad] = [
            message.querySelector('.description'),
            [...message.querySelectorAll('.row')].at(-1),
          ];
          const height = pad.getBoundingClientRect().bottom - grid.getBoundingClientRect().top;
          return height - document.querySelector('main').offsetHeight;
        });
        if (excess > 0) tooTall[name] = excess;
      }

      for (const game of games.map(({ id }) => id)) {
        await player.command(game, { menu: true });
        await press('help');
        await chat.settled();
        const excess = await page.evaluate(
          () =>
            document.querySelector('discord-message:last-of-type').offsetHeight -
            document.querySelector('main').offsetHeight,
        );
        if (excess > 0) tooTall[`${game} help`] = excess;
      }
      await player.command('radar');
      await measure('radar');
      for (const [name, game, options] of [
        ['missiles', 'missiles', {}],
        ['hunt', 'treasurehunt', { size: 8 }],
        ['clues', 'treasurehunt', { clues: true }],
        ['large hunt', 'treasurehunt', { size: 12 }],
      ]) {
        await player.command(game, options);
        await measure(name);
        await press('hint');
        await measure(`${name} hint`);
      }
      for (const game of ['missiles', 'treasurehunt']) {
        await player.command(game, { opponent: rival.user });
        await press('accept', 0, rival);
        await measure(`${game} duel`);
        for (const column of [1, 2, 3]) {
          const mover = player.message.content.includes(rival.user.id) ? rival : player;
          await press('column', column, mover);
          await press('row', 3, mover);
        }
        await measure(`${game} duel under way`);
        await player.command(game, { opponent: BOT });
        await press('bot', 2);
        for (const column of [1, 2, 3]) {
          await press('column', column);
          await press('row', 3);
          await measure(`${game} duel with a bot, ${column}`);
        }
      }
      for (const game of games.map(({ id }) => id)) {
        await player.command(game, { race: true });
        await measure(`${game} race table`);
        await press('join');
        await measure(`${game} race cover`);
        await press('next');
        await measure(`${game} race`);
      }
      expect(tooTall).toEqual({});
    },
  );
});
