import { LRUCache } from 'lru-cache';
import type { Day } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import { inertName, plainName } from '../../core/names.js';
import type { Translate } from '../../core/phrase.js';
import { fold, quote } from '../../core/typed.js';
import type { Reader } from '../context/context.js';
import { seatOf } from '../context/seat.js';
import type { DayLine, Named } from '../results/day-table.js';
import { type MonthLine, totalWith } from '../results/month.js';
import { lines } from '../screen/text.js';
import { scoreOf } from './daily-screens.js';

/** Places are written `#1`, because Discord would renumber a list that starts `1.` and so split the ties. */
export function lineFor(
  table: readonly Named[],
  line: Named & { readonly place?: number },
  score: string,
): string {
  return `${line.place ? `**#${line.place}** ` : ''}${nameAmong(table, line)} · ${score}`;
}

/** Someone's name, with their username if another line of the table would read the same. */
export function nameAmong(table: readonly Named[], { user, name, username }: Named): string {
  if (name === undefined) return `<@${user}>`;
  const { inert, reading } = forms.memo(name);
  const isShared = table.some(
    (other) => other.user !== user && other.name !== undefined && forms.memo(other.name).reading === reading,
  );
  return isShared && username ? `${inert}\u00A0${quote(`@${username}`)}` : inert;
}

/** Each name is compared with every other on its table, and cutting one by graphemes is slow. */
const forms = new LRUCache<string, { readonly inert: string; readonly reading: string }>({
  max: 1000,
  memoMethod: (name) => ({ inert: inertName(name), reading: fold(plainName(name)) }),
});

export function dayScore(game: Game, { moves, ms }: DayLine, t: Translate): string {
  return moves === undefined ? t('ranks.lost') : scoreOf(game, moves, ms, t);
}

/** First places break a tie, so they are shown. */
export function monthScore({ points, firsts }: MonthLine, t: Translate): string {
  return t('ranks.points', { points }) + (firsts > 0 ? ` · 🥇\u00A0${firsts}` : '');
}

const LEADERS_NAMED = 3;

export type Scorer = Named & { readonly points: number };

/** Those at the top of a month's table who share its first place, with their points. Nothing, if nobody has any. */
export function leadersLine(
  top: readonly (Scorer & { readonly place?: number })[],
  t: Translate,
): string | undefined {
  const leaders = top.filter(({ place = 1, points }) => place === 1 && points > 0);
  const [first] = leaders;
  const names = leaders.slice(0, LEADERS_NAMED).map((line) => nameAmong(top, line));
  return (
    first &&
    `${names.join(', ')}${leaders.length > names.length ? '…' : ''} · ${t('ranks.points', { points: first.points })}`
  );
}

/** Where a finished Daily stands on this server's table, and what that is worth so far. */
export async function placeSoFar(
  reader: Reader,
  { day }: { readonly day: Day },
  t: Translate,
): Promise<string | undefined> {
  const { game, rankings, server, user, today } = reader;
  if (!server || day !== today || seatOf(reader).servers?.[server] !== day) return undefined;
  const tables = await rankings.tables(game.id, server, today);
  const line = tables.today.find(user);
  if (!line) return undefined;
  const { place, points } = line;
  return lines(
    place !== undefined && t('daily.place', { place, n: tables.today.entries.length, points }),
    t('daily.month', { points: totalWith(tables.closed.get(user), line).points }),
  );
}
