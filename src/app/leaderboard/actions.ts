import type { Context } from '../context.js';
import { privately } from '../place.js';
import { type MessageAnswer, note } from '../screen.js';
import { leaderboardScreen } from './screens.js';
import { enterResult, readStandings } from './standings.js';

export async function leaderboard(context: Context): Promise<MessageAnswer> {
  const { game, request, today, t } = context;
  if (!request.server) return note(t('ranks.noServer'));
  await enterResult(context);
  const standings = await readStandings(context, request.server);
  return privately(context, leaderboardScreen(game, today, request.user, standings, t));
}
