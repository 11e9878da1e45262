import { setTimeout as sleep } from 'node:timers/promises';
import { games } from '../commands/index.js';
import { resultsSlot } from '../src/app/records/results.js';
import { range } from '../src/core/grid.js';
import { REDIS_SERVER } from '../test/support/redis.js';
import { userId } from './players.js';
import { heading, report } from './report.js';
import { today, Venue } from './venue.js';

const GAMES = games.map(({ id }) => id);
const RESULTS_A_DAY = 20_000;
const PLAYERS = 100_000;

/** A month of all three Dailies in one server. Each of `regulars` is in every one. */
async function fill(venue: Venue, place, regulars): Promise<void> {
  for (const ago of range(30)) {
    const entries = range(RESULTS_A_DAY)
      .map((index) => (index + 7000 * ago) % PLAYERS)
      .map((index) => [
        regulars[index % RESULTS_A_DAY]?.user.id ?? userId(index + 1e6),
        10 + (index % 40),
        `Player ${index}`,
        null,
        `player${index}`,
      ]);
    for (const game of GAMES)
      await venue.put([[resultsSlot(game, place.guildId, today - ago).key, { version: 2, entries }]]);
  }
}

/** Searches the stored text, so that the benchmark's own parsing does not compete with the bot for the processor. */
async function mentions({ store }: Venue, { key }: { key: string }, text: string): Promise<boolean> {
  return String(await store.backend.adapter.get(key)).includes(text);
}

async function daysWith(venue: Venue, { user, place }): Promise<number> {
  let days = 0;
  for (const game of GAMES)
    for (const ago of range(30))
      days += Number(await mentions(venue, resultsSlot(game, place.guildId, today - ago), user.id));
  return days;
}

/** Runs `work` while someone in the same server plays on, and adds their longest wait. */
async function beside(bystander, work) {
  let [isDone, longestMs, failed] = [false, 0, 0];
  const playing = (async () => {
    for (let presses = 0; !isDone; presses++) {
      const start = performance.now();
      const { kind } = await bystander.press(presses % 2 === 0 ? 'Text board' : 'Emoji board');
      longestMs = Math.max(longestMs, performance.now() - start);
      if (kind === 'failed') return void failed++;
      await sleep(50);
    }
  })();
  const lap = await work();
  isDone = true;
  await playing;
  if (!bystander.message.embeds.length) await bystander.press('Emoji board');
  return { ...lap, longestMs, late: lap.late + failed };
}

async function trial(venue: Venue): Promise<void> {
  const place = venue.newServer();
  const [first, second, stranger, bystander] = await venue.finishers(4, 'ordinary', place);
  await fill(venue, place, [first, second]);
  await bystander.command('treasurehunt');
  await bystander.press('Settings');
  const erase = (player) => venue.together([player], (user) => `missiles:erase:${user}:::`);
  const show = (name, { seconds, cpuMs, longestMs, late }) =>
    report(name, `${seconds.toFixed(2)} s, CPU ${cpuMs.toFixed(0)} ms, others ≤ ${longestMs.toFixed(0)} ms`, {
      text: 'nobody late',
      met: late === 0,
    });

  for (const game of GAMES) {
    for (const round of ['first', 'again'])
      show(
        `View ${game}, ${round}`,
        await beside(bystander, () => venue.together([stranger], (user) => `${game}:leaderboard:${user}:::`)),
      );
  }
  show('Delete someone with no results', await beside(bystander, () => erase(stranger)));
  const lap = await beside(bystander, () => erase(first));
  show('Delete someone with 90 results', lap);
  report('Most memory', `${lap.peakMb.toFixed(0)} MB`, {
    text: 'under 400 MB',
    met: lap.peakMb < 400,
  });

  void erase(second).catch(() => {});
  const firstToGo = resultsSlot(GAMES[0], place.guildId, today - 20);
  while (await mentions(venue, firstToGo, second.user.id)) await sleep(20);
  await Promise.all(venue.bots.map((bot) => bot.stop('SIGKILL')));
  const atKill = await daysWith(venue, second);
  await venue.start();
  for (let waits = 0; waits < 120 && (await mentions(venue, { key: 'withdrawals' }, second.user.id)); waits++)
    await sleep(500);
  const left = (await daysWith(venue, first)) + (await daysWith(venue, second));
  report('Results left at a kill, and after the restart', `${atKill} and ${left}`, {
    text: 'some, then none',
    met: atKill > 0 && left === 0,
  });

  Object.assign(stranger.user, { canManageServer: true });
  const manage = (action) =>
    venue.together([stranger], (user) => `missiles:${action}:${user}:::${first.user.id}`);
  const view = () => venue.together([stranger], (user) => `missiles:leaderboard:${user}:::`);
  await bystander.command('treasurehunt');
  await bystander.press('Settings');
  show('Hide someone', await beside(bystander, () => manage('hide')));
  for (const round of ['first', 'again'])
    show(`View with someone hidden, ${round}`, await beside(bystander, view));
  show('Reset the tables', await beside(bystander, () => manage('wipe')));
  const kept = await daysWith(venue, { user: { id: 'player' }, place });
  report('Days left after the reset', `${kept}`, { text: 'none', met: kept === 0 });
}

export async function benchLarge(): Promise<void> {
  for (const onRedis of REDIS_SERVER ? [false, true] : [false]) {
    heading(`A server with 20,000 results a day, on ${onRedis ? 'Redis with two processes' : 'SQLite'}`);
    const venue = await Venue.open(onRedis);
    await trial(venue).finally(() => venue.close());
  }
}
