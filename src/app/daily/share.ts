import { MINUTE_MS } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import { inertName } from '../../core/names.js';
import type { Context, Reader } from '../context/context.js';
import { objectionToPosting } from '../context/house-rules.js';
import { note, post, type Send } from '../context/outcome.js';
import { matchIdFor, type Request } from '../context/request.js';
import { playerOf } from '../context/seat.js';
import { type DailyMatch, dailyStanding, latestDaily } from '../match/daily.js';
import { dailyButton, dailyTitle, scoreOf, streakLine } from '../match/daily-screens.js';
import { counts, statusOf } from '../match/match.js';
import { keep } from '../match/saved.js';
import type { Button, Screen } from '../screen/screen.js';
import { lines } from '../screen/text.js';

// Most players share two or three games in a row. To keep the channel short, those form one series: each new message
// repeats the results before it, and has the same name as the message before, which is therefore deleted.

/** A share can be deleted for this long after it was posted, with a margin. */
const WITHIN_REACH_MS = 13 * MINUTE_MS;

export async function share(context: Context): Promise<Send> {
  const { request, t, now } = context;
  const match = latestDaily(context);
  if (!match || match.id !== request.match) return note(t('share.gone'));
  if (!counts(match)) return note(t('share.noResult'));
  if (match.sharedAt !== undefined) return note(t('share.already'));
  const objection = await objectionToPosting(context);
  if (objection) return objection;
  // Nobody else sees a share in the bot's own DM, so it does not use up the one share.
  if (request.alone) return post({ report: 'share' });
  const series = seriesFor(context, match);
  keep(context, { ...match, sharedAt: now, series });
  return post({ report: 'share', liveName: `share ${series}` });
}

/**
 * The series that a share joins: the player's last in this channel, if its message can still be deleted. A restart
 * loses the way to that message, so a series' id includes the process's. Only today's results join one, because an
 * earlier day's may be replaced by the next Daily before it can be repeated.
 */
function seriesFor(context: Context, { day }: DailyMatch): string {
  const { request, uptime, now, today } = context;
  const here = `${request.channel} ${uptime.processId} `;
  const open = Object.values(playerOf(context).games).find(
    ({ daily }) =>
      daily?.day === today && daily.series?.startsWith(here) && now - (daily.sharedAt ?? 0) < WITHIN_REACH_MS,
  );
  return (day === today && open?.daily?.series) || here + matchIdFor(request);
}

export async function shareReport(reader: Reader, { name }: Request): Promise<Screen> {
  const { t } = reader;
  const series = latestDaily(reader)?.series;
  const seats = playerOf(reader).games;
  const games = reader.games.filter(
    (game) => game === reader.game || (series && seats[game.id]?.daily?.series === series),
  );
  const streak = Math.max(...games.map((game) => dailyStanding({ ...reader, game }).streak));
  const heading = [`**${inertName(name)}**`, streakLine(streak, t)].filter(Boolean).join(' · ');
  return {
    text: lines(heading, ...(await Promise.all(games.map((game) => resultIn({ ...reader, game }))))),
    rows: [games.map((game) => buttonFor(game, games.length, reader))],
  };
}

async function resultIn(reader: Reader): Promise<string | undefined> {
  const { game, rankings, server, user, today, t } = reader;
  const match = latestDaily(reader);
  if (!match) return undefined;
  const isToday = match.day === today;
  const place = isToday && server && (await rankings.tables(game.id, server, today)).today.find(user)?.place;
  const figures = [
    isToday ? t(`${game.id}.title`) : dailyTitle(game, match.day, t),
    statusOf(match) === 'won' ? scoreOf(game, match.view.turn, match.tookMs ?? 0, t) : t('ranks.lost'),
    place && t('share.place', { place }),
  ];
  return lines(figures.filter(Boolean).join(' · '), game.story(match.view));
}

/** Three titles would not fit one row on a phone. Then each button has only the emoji with which its title begins. */
function buttonFor(game: Game, buttons: number, { t }: Reader): Button {
  const title = t(`${game.id}.title`);
  return buttons < 3
    ? dailyButton(game, title)
    : { ...dailyButton(game, title.split(' ')[0] ?? title), isEmoji: true };
}
