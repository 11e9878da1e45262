import { DATES_APART, type Day, monthOf } from '../../core/days.js';
import type { Context, Handler, Reader, Sends } from '../context/context.js';
import { daysOf } from '../context/context.js';
import { isElsewhere, isHidden, serverLanguage, serverOf } from '../context/house-rules.js';
import { post } from '../context/outcome.js';
import type { Request } from '../context/request.js';
import { playerOf, seatOf, updateSeat } from '../context/seat.js';
import { DAYS_KEPT } from '../records/results.js';
import type { Server } from '../records/server.js';
import { changeServer, loadServer } from '../records/server.js';
import { currentStreak, extended, type Streak } from '../records/streak.js';
import type { Screen } from '../screen/screen.js';
import { livingReminders, peopleToWake } from './reminders.js';
import type { GameRecap } from './screens.js';
import { recapScreen } from './screens.js';

/**
 * Wraps an action so that it can bring the day's recap. The first Daily to be opened in a server each day does so,
 * which is why the bot needs no scheduler. If the server has one channel for games, any game's command there does too.
 */
export function bringingRecap(handler: Handler): Handler {
  return async (context) => {
    const { request, user, today, effects } = context;
    const sends = [await handler(context)].flat();
    const isDaily = request.action === 'daily';
    // In a private thread the channel would never see the recap, and its pings would add people to the thread.
    if (!request.installed || request.isPrivateThread || effects.after || (request.message && !isDaily))
      return sends;
    const server = await serverOf(context);
    const isDue = server.channel === undefined ? isDaily : !isElsewhere(server, request);
    // Discord shows who caused a message, so a hidden player does not bring the recap.
    if (!isDue || isOpened(server, today) || isHidden(server, user)) return sends;
    effects.after = 'recap';
    return sends.map((send) =>
      send.claim && send.place !== 'public' ? { ...send, claim: { confirm: 'restartClock' } } : send,
    );
  };
}

/**
 * Marks today's recap as sent, and then asks for it to be posted. If several players arrive at once, only one of them
 * commits. The mark is stored first, so a crash can lose a recap but never repeat it.
 */
export async function claimRecap(context: Context): Promise<Sends> {
  const { request, tx, today } = context;
  const id = request.server ?? '';
  let server = await loadServer(tx, id);
  if (!isOpened(server, today)) {
    const [streak, reminders] = [await streakUpTo(context, server), await livingReminders(context, server)];
    const hasPings = peopleToWake({ ...server, reminders }, request.user).length > 0;
    const brought = server.recaps && (hasPings || (await hasNews(context, server)));
    const firstRecapDay = brought && isNewMonth(server, today) ? today : server.firstRecapDay;
    const openedBy = brought ? request.id : undefined;
    server = await changeServer(tx, id, today, () => ({
      playedDay: today,
      openedDay: today,
      openedBy,
      streak,
      reminders,
      firstRecapDay,
    }));
  }
  return server.openedBy === request.id ? post({ report: 'recap' }, peopleToWake(server, request.user)) : [];
}

/**
 * A timed board was sent after the recap, so its clock started before the player could see it. This starts the clock
 * again, unless they have already pressed something.
 */
export async function restartClock(context: Context): Promise<Sends> {
  const { request, now } = context;
  const slot = request.kind === 'daily' ? 'daily' : 'match';
  const match = seatOf(context)[slot];
  const isUntouched = playerOf(context).applied.at(-1) === request.id;
  if (match && isUntouched && (await serverOf(context)).openedBy === request.id)
    updateSeat(context, { [slot]: { ...match, startedAt: now } });
  return [];
}

/** Yesterday's results, or champions who have yet to be named. */
async function hasNews({ games, rankings, server: id, today }: Context, server: Server): Promise<boolean> {
  for (const game of games)
    if ((await rankings.entries(game.id, id ?? '', today - 1, server)).length > 0) return true;
  if (!isNewMonth(server, today)) return false;
  for (const game of games)
    if ((await (await rankings.tables(game.id, id ?? '', today)).champions()).length > 0) return true;
  return false;
}

function isNewMonth({ firstRecapDay }: Server, today: Day): boolean {
  return firstRecapDay === undefined || monthOf(firstRecapDay) !== monthOf(today);
}

export async function recapReport(reader: Reader, request: Request): Promise<Screen> {
  const { rankings, user, today } = reader;
  const server = await serverOf(reader);
  const games: GameRecap[] = [];
  for (const game of reader.games) {
    const { leaderboard, champions } = await rankings.tables(game.id, reader.server ?? '', today);
    const { yesterday, tops } = await leaderboard();
    games.push({
      game,
      yesterday,
      month: tops.month,
      champions: server.firstRecapDay === today ? await champions() : [],
    });
  }
  const streak = currentStreak(server.streak, today, daysOf(reader));
  const recap = { today, games, streak, toWake: peopleToWake(server, user) };
  return recapScreen(recap, playerOf(reader).textBoard, await serverLanguage(reader, request));
}

function isOpened(server: Server | undefined, today: Day): boolean {
  const { openedDay = -Infinity } = server ?? {};
  return openedDay >= today && openedDay <= today + DATES_APART;
}

/**
 * Works out the server's streak up to yesterday from the results. It is done here, once a day, so that finishing a
 * Daily never has to write the server's record.
 */
async function streakUpTo(
  context: Context,
  { streak: known, firstDay = 0 }: Server,
): Promise<Streak | undefined> {
  const { games, rankings, request, today } = context;
  let streak = known && known.lastDay < today + DATES_APART ? known : undefined;
  for (let day = Math.max((streak?.lastDay ?? 0) + 1, today - DAYS_KEPT, firstDay); day < today; day++) {
    const played = await Promise.all(
      games.map(({ id }) => rankings.wasPlayed(id, request.server ?? '', day)),
    );
    if (played.includes(true)) streak = extended(streak, day, daysOf(context));
  }
  return streak;
}
