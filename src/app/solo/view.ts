import { HOUR_MS } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import { translatorFor } from '../../text/languages.js';
import { reviewOf } from '../coach/review.js';
import { multiplayerModes, type Reader } from '../context/context.js';
import type { Showing } from '../context/outcome.js';
import type { Request } from '../context/request.js';
import { playerOf, seatOf } from '../context/seat.js';
import { playScreen, type ShownMatch } from '../match/board-screens.js';
import { canStillPlay, dailiesLeft, dailyStanding, playableDaily } from '../match/daily.js';
import { dailyField, dailyTitle, streakWarning } from '../match/daily-screens.js';
import {
  isInProgress,
  isRevealDue,
  type Match,
  type Position,
  positionOf,
  statusOf,
} from '../match/match.js';
import { aimKeyOf, finishedMatch, matchOf, settingsOf } from '../match/saved.js';
import { withLevel } from '../match/settings.js';
import { placeSoFar } from '../match/standing-lines.js';
import { tallyOf } from '../match/tally.js';
import { noticeIn } from '../pad/press.js';
import type { Screen } from '../screen/screen.js';
import { lines, relativeTime } from '../screen/text.js';
import { dailyCover, ordinaryCover } from './cover.js';
import type { Aftermath } from './end-screen.js';
import { endScreen } from './end-screen.js';
import type { Menu } from './menu-screens.js';
import { menuScreen } from './menu-screens.js';
import { nextLevelFor } from './next-level.js';
import { settingsScreen } from './settings-screen.js';

/** How many of today's Dailies the end of a Daily has room for. */
const DAILIES_OFFERED = 2;

/** Draws a player's ordinary game or Daily: the page that was asked for, or else its board, its end or the menu. */
export async function viewOwn(reader: Reader, showing: Showing): Promise<Screen> {
  const { game, kind } = reader;
  const { page, value } = showing;
  const { language } = playerOf(reader);
  // The press may have changed the language.
  const t = translatorFor(language ?? reader.locale);
  const notice = noticeIn(t, showing.notice);
  if (page === 'options' || page === 'languages')
    return settingsScreen(reader, t, page === 'options' ? undefined : Number(value ?? 0));
  if (page === 'cover' && kind === 'ordinary') return ordinaryCover(reader, t, t('daily.practice'));
  if (page === 'cover' && canStillPlay(dailyStanding(reader))) return dailyCover(reader, t);
  const match = page === 'menu' ? undefined : matchOf(reader);
  if (!match) return menuScreen(await menuOf(reader, notice), t);
  const shown = shownOf(reader, match, t);
  if (!isInProgress(match)) return endScreen(shown, await aftermathOf(reader, match, t, notice), t);
  // A timed board must not be seen before its clock has started, and a view cannot start one. So show the Start screen.
  if (game.timed && match.startedAt === undefined)
    return kind === 'daily' ? dailyCover(reader, t) : ordinaryCover(reader, t);
  return playScreen(shown, showing, t);
}

/** Only for a game that is over: during one, a review would be a hint that does not count as one. */
export async function reviewOwn(reader: Reader, request: Request): Promise<Screen> {
  const { game, t } = reader;
  const match = finishedMatch(reader, request.match ?? '');
  if (!match) return { text: t('review.gone') };
  const board = isRevealDue(match, reader.today)
    ? game.scene(match.view, t, { revealed: match.deal }).board
    : undefined;
  if (match.view.turn === 0) return { title: titleOf(game, match, t), board };
  return reviewOf(reader, positionOf(match), { board });
}

/** What may be shown of a match. Its deal reaches the scene only if the player may see everything. */
function shownOf(reader: Reader, match: Match, t: Translate): ShownMatch {
  const { game, world, aims } = reader;
  const { view, deal, salvo } = match;
  const isOver = !isInProgress(match);
  // If giving up revealed today's board, a second account could be used to read the answer.
  const withheld = match.kind === 'daily' && match.gaveUp && match.day >= reader.today;
  const { textBoard } = playerOf(reader);
  const isHinted = match.hintedAt === view.turn && !isOver;
  const steps = isHinted ? game.tutor?.steps(view, t, textBoard) : undefined;
  const reveals = isOver ? !withheld : world.revealBoards && match.revealed;
  return {
    game,
    title: titleOf(game, match, t),
    position: { ...positionOf(match), aim: aims.shown(aimKeyOf(reader, match), match.aim) },
    scene: game.scene(view, t, { revealed: reveals ? deal : undefined, salvo }),
    hint: isHinted ? game.coach?.hint(view, t) : undefined,
    lesson: steps && { n: match.hintSteps ?? 1, steps },
    withheld,
    remark: remarkOn(reader, match, t),
    textBoard,
  };
}

function remarkOn({ world, now, today }: Reader, match: Match, t: Translate): string | undefined {
  if (match.kind !== 'daily') return undefined;
  if (!isInProgress(match)) return match.late && t('daily.closed');
  if (match.day < today) return t('daily.closed');
  const end = world.calendar.endOf(match.day);
  return end - now <= HOUR_MS ? t('daily.closing', { next: relativeTime(end) }) : undefined;
}

async function menuOf(reader: Reader, notice?: string): Promise<Menu> {
  const { game, kind } = reader;
  // A player who came from the Daily's board expects Resume to take them back to it.
  const waiting = [kind === 'daily' ? playableDaily(reader) : undefined, matchOf(reader, 'ordinary')].find(
    isInProgress,
  );
  const multiplayer = await Promise.all(multiplayerModes(reader).map(({ onMenu }) => onMenu?.(reader)));
  return {
    game,
    kind,
    settings: settingsOf(reader),
    daily: dailyStanding(reader),
    waiting: waiting && positionOf(waiting),
    hasDuels: multiplayer.some((mode) => mode?.running),
    news: lines(...multiplayer.map((mode) => mode?.news), notice),
  };
}

async function aftermathOf(reader: Reader, match: Match, t: Translate, notice?: string): Promise<Aftermath> {
  const record = { tally: tallyOf(reader, match.settings), wins: seatOf(reader).stats?.won ?? 0 };
  if (match.kind !== 'daily') {
    const standing = statusOf(match) === 'won' ? dailyStanding(reader) : undefined;
    const offersDaily = standing?.state === 'waiting';
    const advice = (offersDaily && streakWarning(standing, t)) || nextLevelFor(reader, match, t);
    return {
      settings: settingsOf(reader),
      ...record,
      offersDaily,
      notice: notice ?? advice,
    };
  }
  const others = dailiesLeft(reader).slice(0, DAILIES_OFFERED);
  const { name, value } = dailyField(dailyStanding(reader), t);
  const field = {
    name,
    value: lines(await placeSoFar(reader, match, t), value, others.length > 0 && t('daily.others')),
  };
  return { settings: match.settings, ...record, notice, daily: { field, others } };
}

function titleOf(game: Game, position: Position, t: Translate): string {
  const plain = position.kind === 'daily' ? dailyTitle(game, position.day, t) : t(`${game.id}.title`);
  const name = withLevel(plain, game, position.settings, t);
  if (position.revealed) return `${name} · ${t('board.testing')}`;
  return position.assisted ? `${name} · ${t('board.assisted')}` : name;
}
