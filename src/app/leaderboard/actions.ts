import { MINUTE_MS, monthOf } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import type { Context, Mode, Reader } from '../context/context.js';
import { isHidden, objectionToPosting, serverLanguage, serverOf } from '../context/house-rules.js';
import { note, post, type Send } from '../context/outcome.js';
import type { Rate } from '../context/rates.js';
import { countPost, nextAllowed } from '../context/rates.js';
import type { Request } from '../context/request.js';
import { playerOf } from '../context/seat.js';
import { dailyStanding } from '../match/daily.js';
import { enterEarlierResult } from '../match/entries.js';
import { PLACES_SHOWN } from '../results/rankings.js';
import { fitted } from '../screen/fit.js';
import type { Screen } from '../screen/screen.js';
import { type Champion, championsScreen } from './champions.js';
import { leaderboardScreen, type Viewer } from './screens.js';

/** How often one game's leaderboard may be posted in a channel, by everyone together. */
const POSTS: readonly Rate[] = [[1, 5 * MINUTE_MS]];

export const LEADERBOARD_ACTIONS: Mode['actions'] = {
  leaderboard,
  post: postTables,
  // It has no buttons, so that a double tap on Champions cannot land on Post.
  champions: () => ({ show: { report: 'champions' }, place: 'note' }),
};

export const LEADERBOARD_REPORTS: Mode['reports'] = {
  async leaderboard(asked, request) {
    const reader = isFromLauncher(request) ? { ...asked, game: await gameToOpen(asked) } : asked;
    return drawTables(reader, reader.t, await viewerOf(reader, request));
  },
  champions: async (reader) =>
    championsScreen(reader.game, await championsOf(reader), playerOf(reader).textBoard, reader.t),
  table: async (reader, request) => drawTables(reader, await serverLanguage(reader, request)),
};

async function leaderboard(context: Context): Promise<Send> {
  const { request, t } = context;
  if (!request.server) return note(t('ranks.noServer'));
  for (const game of isFromLauncher(request) ? context.games : [context.game])
    await enterEarlierResult({ ...context, game });
  return {
    show: { report: 'leaderboard' },
    place: request.value && request.message?.isPrivate ? 'here' : 'private',
  };
}

/** A launcher has one Leaderboard button for all games. The buttons that then switch games are in a private message. */
function isFromLauncher({ value, message }: Request): boolean {
  return value === 'any' && !message?.isPrivate;
}

/** The game that the reader last has a result in here. Failing that, the one that is played most. */
async function gameToOpen(reader: Reader): Promise<Game> {
  const { games, rankings, today } = reader;
  const [server, seats] = [reader.server ?? '', playerOf(reader).games];
  const choices = [];
  for (const game of games) {
    const { today: table, closed } = await rankings.tables(game.id, server, today);
    const isOnIt = table.find(reader.user) ?? closed.get(reader.user);
    const lastDay = (isOnIt && seats[game.id]?.servers?.[server]) || 0;
    choices.push({ game, lastDay, players: table.entries.length + closed.size });
  }
  return choices.sort((a, b) => b.lastDay - a.lastDay || b.players - a.players)[0]?.game ?? reader.game;
}

async function postTables(context: Context): Promise<Send> {
  const { game, request, t } = context;
  const objection = await objectionToPosting(context);
  if (objection) return objection;
  const next = await nextAllowed(context, game.id, POSTS, request.channel);
  if (next) return note(t('ranks.tooSoon', { next }));
  await countPost(context, game.id, request.channel);
  return post({ report: 'table' });
}

async function drawTables(reader: Reader, t: Translate, viewer?: Viewer): Promise<Screen> {
  const { game, rankings, server, today } = reader;
  const tables = await rankings.tables(game.id, server ?? '', today);
  const [board, champions] = [await tables.leaderboard(), await tables.champions()];
  return fitted(PLACES_SHOWN, playerOf(reader).textBoard, (places) =>
    leaderboardScreen(game, today, board, champions, places, t, viewer),
  );
}

/** The last twelve months' champions. Last month's come from its results, because they may not be stored yet. */
async function championsOf({ game, rankings, server, today }: Reader): Promise<Champion[]> {
  const tables = await rankings.tables(game.id, server ?? '', today);
  const month = monthOf(monthOf(today) - 1);
  return [
    ...(await tables.champions()).map((line) => ({ ...line, month })),
    ...(await tables.titles()).filter((title) => title.month < month),
  ];
}

async function viewerOf(reader: Reader, request: Request): Promise<Viewer> {
  const { user, game, games } = reader;
  return {
    user,
    daily: dailyStanding(reader),
    isHidden: isHidden(await serverOf(reader), user),
    moderates: Boolean(request.installed && (request.manager || request.timesOut)),
    hasChampions: (await championsOf(reader)).length > 0,
    otherGames: request.value === 'any' ? games.filter((other) => other !== game) : [],
  };
}
