import { translatorFor } from '../../text/languages.js';
import { reviewOf } from '../coach/review.js';
import type { Reader } from '../context/context.js';
import type { Showing } from '../context/outcome.js';
import type { Request } from '../context/request.js';
import { playerOf } from '../context/seat.js';
import { playScreen, type ShownMatch } from '../match/board-screens.js';
import { isInProgress, positionOf } from '../match/match.js';
import { aimKeyOf } from '../match/saved.js';
import { withLevel } from '../match/settings.js';
import { fitted } from '../screen/fit.js';
import type { Screen } from '../screen/screen.js';
import { MOST_RACERS, type Race } from './records.js';
import { betweenScreen, boardTitle, placeLine, readyScreen, resultScreen } from './run-screens.js';
import {
  hiddenIn,
  indexOfBoard,
  loadRun,
  ownLine,
  type RaceBoard,
  raceIdOf,
  racersUntracked,
  readRace,
  replay,
  shownPlacings,
  verdictIn,
} from './saved.js';
import { tableScreen } from './table-screens.js';

const LINES_SHOWN = 20;

/** Draws a race's table, in its host's language and style, or where one racer stands in it. */
export async function viewRace(reader: Reader, showing: Showing): Promise<Screen | undefined> {
  const { game, user, t } = reader;
  const race = await readRace(reader, showing.subject.match);
  if (!race) return undefined;
  if (!showing.subject.user) {
    const hidden = await hiddenIn(reader, race);
    const shown = {
      ...race,
      wins: race.wins.filter((winner) => !hidden.includes(winner.user)),
      ...(hidden.includes(race.host) && { host: '' }),
    };
    const [placings, asText] = [await shownPlacings(reader, race), race.textBoard];
    const hostsWords = translatorFor(race.language);
    const lead = race.endedAt === undefined ? undefined : await verdictIn(reader, race, hostsWords);
    return fitted(LINES_SHOWN, asText, (most) => ({
      ...tableScreen(game, shown, placings, most, hostsWords),
      lead,
      asText,
    }));
  }

  const matches = await loadRun(reader, race);
  const saved = matches.at(-1);
  const board = saved && replay(reader, saved);
  const isOver = race.endedAt !== undefined;
  if (board && !isOver && isInProgress(board)) return playScreen(shownBoard(reader, race, board), showing, t);

  const racers = await racersUntracked(reader, race);
  if (board && !isOver && indexOfBoard(board) + 1 < race.deals.length) {
    const place = placeLine(race, await shownPlacings(reader, race, racers), user, t);
    return betweenScreen(shownBoard(reader, race, board), race, indexOfBoard(board) + 1, place, t);
  }
  const done = ownLine(reader, racers)?.boards.length;
  if (isOver || done === race.deals.length) {
    const positions = matches.map((match) => positionOf(replay(reader, match)));
    const verdict = isOver ? await verdictIn(reader, race, t) : undefined;
    return resultScreen(game, race, positions, await shownPlacings(reader, race, racers), user, verdict, t);
  }
  if (done !== undefined) return readyScreen(game, race, done, t);
  return { text: racers.length < MOST_RACERS ? t('race.notIn') : t('race.full', { n: MOST_RACERS }) };
}

export async function reviewBoard(reader: Reader, { match }: Request): Promise<Screen> {
  const { game, t } = reader;
  const race = await readRace(reader, raceIdOf(match));
  const saved = race && (await loadRun(reader, race)).find(({ id }) => id === match);
  if (!saved) return { text: t('review.gone') };
  const board = replay(reader, saved);
  const frame = {
    title: `${boardTitle(game, race, indexOfBoard(board), t)} · ${t('button.review')}`,
    board: game.scene(board.view, t, { revealed: board.deal }).board,
  };
  return board.view.turn > 0 ? reviewOf(reader, positionOf(board), frame) : frame;
}

/** Nothing hidden is shown while others may still play the board. */
function shownBoard(reader: Reader, race: Race, board: RaceBoard): ShownMatch {
  const { game, aims, t } = reader;
  return {
    game,
    title: withLevel(boardTitle(game, race, indexOfBoard(board), t), game, board.settings, t),
    position: { ...positionOf(board), aim: aims.shown(aimKeyOf(reader, board), board.aim) },
    scene: game.scene(board.view, t, { salvo: board.salvo }),
    withheld: true,
    textBoard: playerOf(reader).textBoard,
  };
}
