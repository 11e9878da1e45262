import type { Game } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import type { ShownMatch } from '../match/board-screens.js';
import { onMatch, type Position, statusOf } from '../match/match.js';
import type { Button, Row, Screen } from '../screen/screen.js';
import { boardTime, clockTime, lines } from '../screen/text.js';
import type { Placing } from './placings.js';
import type { Race } from './records.js';
import { boardId, indexOfBoard } from './saved.js';
import { raceTitle, tableOf } from './table-screens.js';

/** Fewer than the public table has, to leave room for the racer's own result. */
const LINES_SHOWN = 10;

export function boardTitle(game: Game, race: Race, index: number, t: Translate): string {
  const boards = race.deals.length;
  return boards === 1
    ? raceTitle(game, t)
    : `${t(`${game.id}.title`)} · ${t('race.board', { n: index + 1, boards })}`;
}

export function readyScreen(game: Game, race: Race, index: number, t: Translate): Screen {
  return {
    title: raceTitle(game, t),
    text: t('race.ready'),
    // The goal, the clues and the pad can be read here, off the clock.
    fields: [
      {
        name: t('button.help'),
        value: lines(game.howToPlay(t, false).goal, game.courseClues?.(t), t(`${game.id}.pad`)),
      },
    ],
    rows: nextRows(t('button.start'), race, index),
  };
}

/** Between two boards. It reveals nothing, because others have yet to play the board. */
export function betweenScreen(
  { game, title, position, scene }: ShownMatch,
  race: Race,
  done: number,
  place: string | undefined,
  t: Translate,
): Screen {
  return {
    title,
    tone: statusOf(position) === 'won' ? 'won' : 'lost',
    board: scene.board,
    fields: [{ name: verdictOn(game, position, t), value: lines(place, t('race.between')) }],
    rows: nextRows(t('button.next'), race, done),
  };
}

/** A racer's last screen: the race's verdict or else their last board's, their place and the table. */
export function resultScreen(
  game: Game,
  race: Race,
  positions: readonly Position[],
  placings: readonly Placing[],
  user: string,
  verdict: string | undefined,
  t: Translate,
): Screen {
  const isOver = race.endedAt !== undefined;
  const [last, boards] = [positions.at(-1), race.deals.length];
  const reviews = positions.map((position): Button => {
    const label =
      race.deals.length === 1 ? t('button.review') : t('race.reviewBoard', { n: indexOfBoard(position) + 1 });
    return { label, intent: onMatch(position, 'review') };
  });
  const refresh: Button = {
    label: t('button.refresh'),
    intent: { action: 'show', kind: 'race', match: boardId(race.id, 0) },
  };
  return {
    title: raceTitle(game, t),
    text: lines(
      verdict ??
        (last &&
          (boards > 1 ? `${t('race.board', { n: boards, boards })} · ` : '') + verdictOn(game, last, t)),
      placeLine(race, placings, user, t),
      `\n${tableOf(game, race, placings, LINES_SHOWN, t, user)}`,
      !isOver && t('race.reviewLater'),
    ),
    rows: (isOver ? [reviews.slice(0, 3), reviews.slice(3)] : [[refresh]]).filter((row) => row.length > 0),
  };
}

/** Nothing, for a racer who has won no board. */
export function placeLine(
  { endedAt }: Race,
  placings: readonly Placing[],
  user: string,
  t: Translate,
): string | undefined {
  const { place } = placings.find((placing) => placing.user === user) ?? {};
  const key = endedAt === undefined ? 'race.placeSoFar' : 'race.place';
  return place === undefined ? undefined : `**${t(key, { place, n: placings.length })}**`;
}

function verdictOn(game: Game, { view, tookMs = 0 }: Position, t: Translate): string {
  return `${game.ending(view, t)} ${t('end.time', { time: game.timed ? boardTime(tookMs) : clockTime(tookMs) })}`;
}

/**
 * The button is at the bottom left, where a board has Type… or its one square that is always open. So a double tap
 * makes no move (see `Screen.rows`).
 */
function nextRows(label: string, { id }: Race, index: number): Row[] {
  return [[{ label, intent: { action: 'next', kind: 'race', match: boardId(id, index) }, style: 'success' }]];
}
