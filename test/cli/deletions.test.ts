import { cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../../src/stand-in/player.js';
import { startDiscord } from '../support/discord.js';
import { bytesOf } from '../support/pages.js';
import { eraseData, winDaily } from '../support/play.js';
import { launch, launchBot } from '../support/process.js';
import { hasRedis, redisForTest, storeForTest } from '../support/stores.js';
import { rowsIn, storeTools } from '../support/table.js';
import { tempFolder } from '../support/temp.js';

async function setUp(address) {
  const folder = tempFolder();
  const path = join(folder, 'data', 'games.sqlite');
  const env = address ? { STORE_URL: address.url } : {};
  const { discord, newPlayer } = await startDiscord();
  const bot = await launchBot(folder, discord, env);
  const store = await storeForTest(address ?? { kind: 'sqlite', path });
  const run = async (...args) => {
    const { status, stdout, stderr } = await launch(folder, env, args).exited;
    return `${status} ${stdout}${stderr}`;
  };
  return { folder, path, bot, store, run, newPlayer, ...storeTools(store) };
}

test('a restore leaves out whoever was deleted since, although the store is lost, and keeps who came back', async () => {
  const site = await setUp();
  const { folder, path, run, newPlayer } = site;
  const [leaver, returner, stayer] = [newPlayer(), newPlayer(), newPlayer()];
  leaver.user.nick = 'Distinctive';
  await eraseData(returner);
  for (const player of [leaver, returner, stayer]) await winDaily(site, player);
  await stayer.command('missiles', { opponent: leaver.user });
  await run('backup', 'before.sqlite');
  await eraseData(leaver);
  await site.store.close();
  await site.bot.stop('SIGTERM');
  rmSync(path);

  expect(await run('restore', 'before.sqlite')).toMatch(/^0 .*left out.*: 1\n.*hidden since/s);
  const marks = readFileSync(join(folder, 'data/backups/games-deletions.txt'), 'utf8');
  expect(bytesOf(path) + marks).not.toMatch(new RegExp(`${leaver.user.id}|Distinctive`));
  for (const { user } of [returner, stayer])
    expect(rowsIn(path).map(({ key }) => key)).toContain(`player:${user.id}`);

  cpSync(join(folder, 'data/backups'), join(folder, 'away'), { recursive: true });
  cpSync(join(folder, 'before.sqlite'), join(folder, 'away/before.sqlite'));
  rmSync(join(folder, 'data'), { recursive: true });
  expect(await run('restore', 'before.sqlite')).toMatch(/^0 .*no file of deletions/s);
  expect(await run('restore', 'away/before.sqlite')).toMatch(/^0 .*left out.*: 1\n/s);
});

test.each(['SQLite', ...(hasRedis ? ['Redis'] : [])])(
  'forget works on %s beside a running bot',
  async (kind) => {
    const site = await setUp(
      (kind === 'Redis' && { kind: 'redis', url: (await redisForTest()).url }) || undefined,
    );
    const { run, newPlayer, store } = site;
    const [player, other] = [newPlayer(), newPlayer()];
    for (const one of [player, other]) await winDaily(site, one);
    const end = other.message;
    const month = async () => (await other.press('Leaderboard', end)).message.embeds[0].fields[0].value;
    await player.command('missiles', { opponent: other.user });
    expect(await month()).toMatch('player1');

    const remains = kind === 'Redis' ? 'append-only file' : 'until 7 newer ones';
    expect(await run('forget', player.user.id)).toMatch(
      new RegExp(`^0 Removed.*duels: 1.*results: 1.*\n.*${remains}`),
    );
    for await (const rows of store.backend.rows()) expect(JSON.stringify(rows)).not.toContain(player.user.id);
    expect(await month()).not.toMatch('player1');
    expect(textOf((await player.command('missiles', { daily: true })).message)).toMatch('had your try');
    expect(await run('forget', player.user.id)).toMatch(/^0 The store holds nothing/);
    expect(await run('forget', 'player1')).toMatch(/^1 That is not a user’s ID/);
  },
);

test('leaving players out of an older store keeps each record’s version, so that it can be rolled back to', async () => {
  const { rows, messages } = JSON.parse(readFileSync('test/fixtures/format-4.json', 'utf8'));
  const folder = tempFolder();
  const path = join(folder, 'data', 'games.sqlite');
  const store = await storeForTest({ kind: 'sqlite', path });
  await store.backend.swap(
    Object.entries(rows).map(([key, text]) => ({ key, next: text.replace(/,"expires":\d+\}$/, '}') })),
  );
  await store.close();
  for (const { owner } of [messages.huntDuel, messages.raceDone, messages.dailyEnd])
    expect((await launch(folder, {}, ['forget', owner]).exited).stdout).toMatch(/^Removed/);
  const changed = rowsIn(path).filter(
    ({ key, value }) => rows[key] && !rows[key].startsWith(value.slice(0, -1)),
  );
  expect(changed.map(({ key }) => key.split(':')[0])).toEqual(
    expect.arrayContaining(['duel', 'racers', 'results']),
  );
  const versionIn = (text) => JSON.parse(text).value.version;
  for (const { key, value } of changed) expect(versionIn(value), key).toBe(versionIn(rows[key]));
});

test('the doctor fails while deletions cannot be noted', async () => {
  const folder = tempFolder();
  mkdirSync(join(folder, 'data/backups/games-deletions.txt'), { recursive: true });
  expect((await launch(folder, {}, ['doctor']).exited).stdout).toMatch(
    /✘ Store: .*backups cannot be written to/,
  );
});

test.runIf(hasRedis)(
  'copy-store from a snapshot leaves out whoever was deleted, on either store',
  async () => {
    const site = await setUp();
    const { folder, run, newPlayer } = site;
    const [first, second, stayer] = [newPlayer(), newPlayer(), newPlayer()];
    for (const player of [first, second, stayer]) await winDaily(site, player);
    const [snapshot] = /\S+manual.sqlite/.exec(await run('backup'));
    await eraseData(first);
    await site.bot.stop('SIGTERM');
    const { url } = await redisForTest();
    const copy = async (env, from, to) =>
      (await launch(folder, env, ['copy-store', `sqlite://${from}`, to]).exited).stdout;
    expect(await copy({}, snapshot, url)).toMatch(/left out.*: 1\n.*hidden since is shown again/);

    await launch(folder, { STORE_URL: url }, ['forget', second.user.id]).exited;
    cpSync(snapshot, join(folder, 'alone.sqlite'));
    rmSync(join(folder, 'data'), { recursive: true });
    expect(await copy({}, 'alone.sqlite', `${url}/1`)).toMatch('no file of deletions');
    expect(await copy({ STORE_URL: url }, 'alone.sqlite', 'sqlite://new.sqlite')).toMatch(/left out.*: 2\n/);
    const left = JSON.stringify(rowsIn(join(folder, 'new.sqlite')));
    expect([first, second, stayer].map(({ user }) => left.includes(user.id))).toEqual([false, false, true]);
  },
);
