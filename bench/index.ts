import { cpus } from 'node:os';
import { benchClues, benchCoach } from './coach.js';
import { benchCrowd } from './crowd.js';
import { benchDuels } from './duels.js';
import { benchLarge } from './large.js';
import { benchRace } from './race.js';
import { benchRadar } from './radar.js';
import { benchReviews } from './reviews.js';
import { benchMemory, benchScale } from './scale.js';
import { benchFlood, benchGamecord, benchThinking, benchThroughput } from './speed.js';

const PARTS: Record<string, () => Promise<void> | void> = {
  coach: benchCoach,
  clues: benchClues,
  duels: benchDuels,
  radar: benchRadar,
  thinking: benchThinking,
  throughput: benchThroughput,
  gamecord: benchGamecord,
  flood: benchFlood,
  reviews: benchReviews,
  crowd: benchCrowd,
  race: benchRace,
  large: benchLarge,
  scale: benchScale,
  memory: benchMemory,
};

const asked = process.argv.slice(2);
if (asked.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run bench -- [${Object.keys(PARTS).join('] [')}]`);
  process.exit(1);
}
console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
