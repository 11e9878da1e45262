// Many players play while faults are injected, and every game is then checked against the store.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { range } from '../../src/core/grid.js';
import { sample, seededRandom } from '../../src/core/random.js';
import { missiles } from '../../src/games/missiles/index.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { isAvailable } from '../support/programs.js';
import { REDIS_SERVER, startRedis } from '../support/redis.js';
import { smallDisk } from './disk.js';
import { Duellers } from './duellers.js';
import { discordFaults, kill, redisFaults, resumeHostDown, sqliteFaults, until } from './faults.js';
import { Racers } from './racers.js';
import { Site } from './site.js';
import { Walker } from './walker.js';

const { short, seed } = parseArgs({
  options: { short: { type: 'boolean' }, seed: { type: 'string', default: 'soak' } },
}).values;
const PLAN = short
  ? { players: 16, kills: 2, repeats: 1, minutes: 5 }
  : { players: 40, kills: 50, repeats: 2, minutes: 20 };

/** Returns the violations. Between faults, play has to recover by itself. */
async function soak(name, site, storeFaults) {
  console.log(`\n${name}, ${PLAN.players} players`);
  const random = seededRandom(`${seed} ${name}`);
  const walkers = range(PLAN.players).map(
    (index) => new Walker(site, index, seededRandom(`${seed} ${index}`)),
  );
  walkers.push(
    ...range(PLAN.players / 8).map(
      (index) =>
        new Duellers(site, seededRandom(`${seed} duel ${index}`), index % 2 === 0 ? missiles : treasureHunt),
    ),
    ...range(2).map((index) => new Racers(site, seededRandom(`${seed} race ${index}`))),
  );
  const playing = Promise.all(walkers.map((walker) => walker.run()));
  const kinds = [kill, ...storeFaults, ...discordFaults, ...(short ? [] : [resumeHostDown])];
  const schedule = kinds.flatMap((fault) =>
    range(fault === kill ? PLAN.kills : PLAN.repeats).map(() => fault),
  );
  const effects = new Map(kinds.map((fault) => [fault, { times: 0, deferred: 0, told: 0, unanswered: 0 }]));
  const { counts } = site;
  const recover = (after) => {
    const before = counts.madeMoves;
    return until(() => counts.madeMoves >= before + 2 * PLAN.players, after);
  };

  await recover('the start');
  for (const fault of sample(random, schedule, schedule.length)) {
    await sleep(random(200));
    const before = { ...counts };
    await fault.inject(site, random);
    await recover(fault.name);
    const effect = effects.get(fault);
    effect.times++;
    for (const key of ['deferred', 'told', 'unanswered']) effect[key] += counts[key] - before[key];
  }
  for (const walker of walkers) walker.stopping = true;
  await playing;
  await site.close();

  for (const [fault, effect] of effects) {
    const { times, deferred, told, unanswered } = effect;
    console.log(
      `  ${fault.name.padEnd(32)} ×${times}: ${deferred} deferred, ${told} told of the failure, ${unanswered} cut off`,
    );
    if (fault.shows && effect[fault.shows] === 0)
      site.violations.push(`${fault.name} had no effect, so it tested nothing`);
  }
  console.log(
    `  ${counts.interactions} interactions; ${counts.madeMoves} answered moves in ${counts.games} audited games, ${counts.duels} duels and ${counts.races} races`,
  );
  console.log(`  Slowest first answer while Discord was well: ${counts.slowestMs.toFixed(0)} ms`);
  return site.violations;
}

setTimeout(() => {
  console.error(`The soak did not end within ${PLAN.minutes} minutes.`);
  process.exit(1);
}, PLAN.minutes * 60_000);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const folder = mkdtempSync(join(tmpdir(), 'grid-games-soak-'));
const diskFolder = join(folder, 'disk');
mkdirSync(diskFolder);
const disk = smallDisk(diskFolder);
process.on('exit', () => {
  disk.remove();
  rmSync(folder, { recursive: true, maxRetries: 3 });
});

const violations = await soak('SQLite, one process', await Site.open(diskFolder), sqliteFaults(disk));
if (isAvailable(REDIS_SERVER, 'redis-server')) {
  violations.push(
    ...(await soak('Redis, two processes', await Site.open(folder, await startRedis(folder)), redisFaults)),
  );
}
console.log(`\n${violations.length} violations, with the seed “${seed}”`);
for (const violation of violations.slice(0, 20)) console.log(`  ${violation}`);
process.exit(violations.length === 0 ? 0 : 1);
