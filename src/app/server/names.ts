import { setImmediate } from 'node:timers/promises';
import type { Reader } from '../context/context.js';
import { playerSlot } from '../records/player.js';
import { resultsSlot } from '../records/results.js';
import type { Named } from '../results/day-table.js';
import { MOST_OPTIONS } from '../screen/screen.js';

/** As many of the names on the reader's leaderboard as a select holds, the month's first. They may have left the server. */
export async function namesOnLeaderboard({ game, rankings, server, today }: Reader): Promise<Named[]> {
  const tables = await rankings.tables(game.id, server ?? '', today);
  const { today: first, yesterday, month } = (await tables.leaderboard()).tops;
  const shown = [...month, ...(await tables.champions()), ...first, ...yesterday];
  return shown
    .filter(({ user }, index) => shown.findIndex((other) => other.user === user) === index)
    .slice(0, MOST_OPTIONS);
}

/**
 * Finds names for hidden players, since the server's list holds only ids. Each name comes from that player's latest
 * result here.
 */
export async function namesOfHidden({ tx, server }: Reader, users: readonly string[]): Promise<Named[]> {
  const named: Named[] = [];
  for (const user of users) {
    const { games = {} } = (await tx.getUntracked(playerSlot(user, { mend: true }))) ?? {};
    const days = Object.entries(games).map(([game, { servers }]) => ({
      game,
      day: servers?.[server ?? ''] ?? 0,
    }));
    const [latest] = days.sort((a, b) => b.day - a.day);
    const results = latest?.day
      ? await tx.getUntracked(resultsSlot(latest.game, server ?? '', latest.day))
      : undefined;
    const [, , name, , username] = results?.entries.find(([id]) => id === user) ?? [];
    named.push({ user, name, username });
    await setImmediate();
  }
  return named;
}
