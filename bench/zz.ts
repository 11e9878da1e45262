import { Arena } from './arena.js';
import { playMissiles } from './players.js';

const a = await Arena.open({ play: playMissiles });
try {
  await a.lap(4, 200);
  console.log('warm');
  await a.lap(64, 8000);
  const l = await a.lap(64, 25000);
  console.log(l.perSecond, l.cpuMsPerPress, l.rssMb);
} catch (e) {
  console.log(e.stack.slice(0, 600), a.discord.rest.refusals.slice(0, 2));
  console.log((await a.bot.stop('SIGTERM')).stdout.slice(-1500));
}
await a.close();
