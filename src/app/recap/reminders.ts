import type { Context, Reader } from '../context/context.js';
import { isHidden } from '../context/house-rules.js';
import type { Send } from '../context/outcome.js';
import { note, noteInPlace } from '../context/outcome.js';
import { playerOf, updatePlayer } from '../context/seat.js';
import { playerSlot } from '../records/player.js';
import type { Server } from '../records/server.js';
import { changeServer, loadServer, withoutReminder } from '../records/server.js';

import { stopButton } from './screens.js';

const MOST_REMINDERS = 50;
const LAPSES_AFTER_DAYS = 7;

/** Remind me, and with the value `off`, Stop reminding me. */
export async function remind(context: Context): Promise<Send> {
  const { request, tx, user, today, t } = context;
  const { server: id } = request;
  if (!id || !request.installed) return note(t('server.notInstalled'));
  const server = await loadServer(tx, id);
  const others = (playerOf(context).reminders ?? []).filter((one) => one !== id);
  if (request.value === 'off') {
    await changeServer(tx, id, today, () => withoutReminder(server, user));
    updatePlayer(context, { reminders: others });
    return (request.message?.isPrivate ? noteInPlace : note)(t('recap.notReminding'));
  }
  if (isHidden(server, user)) return note(t('server.youAreHidden'));
  if (!server.recaps) return note(t('recap.off'));
  const reminders = { ...server.reminders, [user]: today };
  if (Object.keys(reminders).length > MOST_REMINDERS)
    return note(t('recap.remindersFull', { n: MOST_REMINDERS }));
  await changeServer(tx, id, today, () => ({ reminders }));
  updatePlayer(context, { reminders: [...others, id] });
  // The first answer has no Stop button, because the second half of a double tap could land on it.
  return note(t('recap.reminding'), server.reminders?.[user] === undefined ? undefined : [[stopButton(t)]]);
}

/** The reminders of those who have asked, or finished a Daily here, in the last week. */
export async function livingReminders(
  { tx, server: id, today }: Reader,
  { reminders }: Server,
): Promise<Server['reminders']> {
  if (!reminders) return undefined;
  const living = await Promise.all(
    Object.entries(reminders).map(async ([user, askedOn]) => {
      const { games = {} } = (await tx.getUntracked(playerSlot(user, { mend: true }))) ?? {};
      const lastDay = Math.max(
        askedOn,
        ...Object.values(games).map(({ servers }) => servers?.[id ?? ''] ?? 0),
      );
      return today - lastDay <= LAPSES_AFTER_DAYS ? [[user, askedOn] as const] : [];
    }),
  );
  return Object.fromEntries(living.flat());
}

/** Whom the recap pings. The player who brought it needs no reminder. */
export function peopleToWake({ reminders = {} }: Server, bringer: string): string[] {
  return Object.keys(reminders).filter((user) => user !== bringer);
}
