import { DATES_APART } from '../../core/days.js';
import { sum } from '../../core/grid.js';
import { type Context, type Mode, markOwnChanged, type Reader } from '../context/context.js';
import { note, type Send } from '../context/outcome.js';
import { playerOf } from '../context/seat.js';
import { leaveTombstone } from '../match/daily-board.js';
import { playerSlot } from '../records/player.js';
import { PENDING, scheduleWithdrawal } from '../results/pending.js';
import type { Intent } from '../screen/intent.js';
import type { Row, Screen } from '../screen/screen.js';
import { startAfresh } from './afresh.js';

export const DELETION_ACTIONS: Mode['actions'] = { delete: askToDelete, erase, afresh: startAfresh };

/** Back is in the bottom row, so a double tap on Delete my data lands on it and not on Yes (see `Screen.rows`). */
function askToDelete({ request, t }: Context): Send {
  const back: Intent =
    request.value === 'options' ? { action: 'options' } : { action: 'stats', value: 'back' };
  const rows: Row[] = [
    [{ label: t('button.yesDelete'), intent: { action: 'erase' }, style: 'danger' }],
    [{ label: t('button.back'), intent: back }],
  ];
  return { ...note(t('delete.ask'), rows), place: 'here' };
}

/** The answer is sent only after the player's results have been taken off the leaderboards too. */
async function erase(context: Context): Promise<Send> {
  await erasePlayer(context);
  return { show: { report: 'erased' }, place: 'here' };
}

export async function erasedReport({ tx, user, t }: Reader): Promise<Screen> {
  const { withdrawals = [] } = (await tx.getUntracked(PENDING)) ?? {};
  const isListed = withdrawals.some((owed) => owed.user === user && owed.boards.length > 0);
  return { text: t(isListed ? 'delete.nearlyDone' : 'delete.done') };
}

/**
 * Removes the player from every game in one transaction. Resolves to counts of what was removed, or to nothing if the
 * store did not know them.
 */
export async function erasePlayer(context: Context): Promise<Record<string, number> | undefined> {
  const { tx, request, user, today, now, modes } = context;
  const { games, reminders = [], since = now } = playerOf(context);
  const counts: Record<string, number> = {
    'Games played alone': sum(Object.values(games).map(({ stats }) => stats?.played ?? 0)),
  };
  const boards = [];
  for (const game of context.games) {
    const seat = games[game.id] ?? {};
    // A damaged record may have lost its list of servers, so this one is searched in any case.
    const servers = { ...(request.server && { [request.server]: today }), ...seat.servers };
    boards.push(...Object.entries(servers).map(([server, day]) => ({ game: game.id, server, day })));
    // Their latest Daily may be dated after today (see `DATES_APART`). Each day up to it gets a tombstone.
    const latest = Math.min(seat.daily?.day ?? -Infinity, today + DATES_APART);
    for (let day = today; day <= latest; day++) await leaveTombstone(context, game, day);
    for (const [kind, { multiplayer }] of Object.entries(modes))
      if (multiplayer)
        counts[`${kind}s`] = (counts[`${kind}s`] ?? 0) + (await multiplayer.erase({ ...context, game }));
  }
  const wasKnown = tx.current(playerSlot(user)) !== undefined || sum(Object.values(counts)) > 0;
  markOwnChanged(context);
  scheduleWithdrawal(context, {
    user,
    // The operator's `forget` goes by the store's last time, which may be from before this record began. A restore
    // would then take the player for someone who came back after the deletion.
    at: Math.max(now, since),
    boards,
    reminders: request.server ? [...reminders, request.server] : reminders,
  });
  tx.set(playerSlot(user), undefined);
  return wasKnown ? counts : undefined;
}
