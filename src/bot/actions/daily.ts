import { counts } from '../match.js';
import { beginDaily, currentDaily } from '../progress/daily.js';
import { enterResult, readStandings } from '../progress/leaderboard.js';
import { type MessageAnswer, note } from '../screen.js';
import { nextDailyTime, shareScreen } from '../screens/daily.js';
import { leaderboardScreen } from '../screens/leaderboard.js';
import type { Session } from '../session.js';
import { here, privately, show } from './show.js';

/** A second press of Share within this time is taken for a double click. */
const SHARE_PAUSE_MS = 5000;

const say = {
  leftOver: '⏳ Finish this one to get today’s.',
  attemptUsed: (next: string) => `You have had your try at today’s Daily. The next one comes ${next}.`,
  nothingToShare: 'That Daily has made way for a newer one, so I can’t share it.',
  justShared: 'You have just shared that.',
  noServer:
    'Leaderboards belong to servers, and this is a DM. Press **Leaderboard** in a server, and your finished Daily joins the ranking there.',
};

export async function daily(session: Session): Promise<MessageAnswer> {
  const match = currentDaily(session) ?? (await beginDaily(session));
  if (!match) return note(say.attemptUsed(nextDailyTime(session)));
  return show(session, match, match.day === session.today ? undefined : say.leftOver);
}

export function share(session: Session): MessageAnswer {
  const match = session.match(true);
  if (!match || match.id !== session.request.match || !counts(match)) return note(say.nothingToShare);
  if (session.now - (match.sharedAt ?? 0) < SHARE_PAUSE_MS) return note(say.justShared);
  session.keep({ ...match, sharedAt: session.now });
  return { ...here(session, shareScreen(session, match)), place: 'public' };
}

export async function leaderboard(session: Session): Promise<MessageAnswer> {
  const { server } = session.request;
  if (!server) return note(say.noServer);
  await enterResult(session);
  return privately(session, leaderboardScreen(session, await readStandings(session, server)));
}
