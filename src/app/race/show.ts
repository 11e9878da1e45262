import type { Translate } from '../../core/phrase.js';
import { UnreadableRecord } from '../../store/errors.js';
import { translatorFor } from '../../text/languages.js';
import type { Context } from '../context.js';
import { boardScreen, type ShownMatch } from '../match/board-screens.js';
import { isInProgress, type Match, openMatch, positionOf } from '../match/match.js';
import { aimKeyOf } from '../match/saved.js';
import { here, privately } from '../place.js';
import type { RacedMatch } from '../player/record.js';
import { playerOf } from '../player/seat.js';
import { type MessageAnswer, note, type Reply, type Screen } from '../screen.js';
import { placingsOf } from './placings.js';
import { type Race, type Run, runSlot } from './records.js';
import { betweenScreen, boardTitle, readyScreen, resultScreen } from './run-screens.js';
import { glanceAtRacers, isRacing, loadRace, raceIdOf, runSubject, tableSubject } from './saved.js';
import { tableScreen } from './table-screens.js';

export type RaceBoard = Match<RacedMatch>;

/** Runs `act` on the race that the pressed message is about. */
export async function withRace(
  context: Context,
  act: (race: Race) => Reply | Promise<Reply>,
): Promise<Reply> {
  const race = await loadRace(context, raceIdOf(context.request.match));
  return race ? act(race) : note(context.t('race.gone'));
}

/** The sender's own boards. */
export async function loadRun({ tx, request, t }: Context, { id }: Race): Promise<Run> {
  return (
    (await tx.get(runSlot(id, request.user))) ?? { version: 1, language: t.locale, matches: [], applied: [] }
  );
}

export function replay({ game, request }: Context, saved: RacedMatch): RaceBoard {
  const board = openMatch(game, saved);
  if (typeof board !== 'string') return board;
  throw new UnreadableRecord(runSlot(raceIdOf(saved.id), request.user).key, 'damaged', board);
}

/** The table, in the language of its host. */
export async function showTable(context: Context, race: Race): Promise<MessageAnswer> {
  const { game } = context;
  const placings = placingsOf(race, await glanceAtRacers(context, race));
  return {
    place: 'here',
    screen: tableScreen(game, race, placings, translatorFor(race.language)),
    textBoard: race.textBoard,
    subject: tableSubject(game, race.id),
  };
}

/** Where the sender stands in the race. `latest` is their latest board, if it has been replayed already. */
export function showRun(context: Context, race: Race, run: Run, latest?: RaceBoard, notice?: string): Reply {
  const { game, request } = context;
  const t = translatorFor(playerOf(context).language ?? run.language);
  const saved = run.matches.at(-1);
  const board = latest ?? (saved && replay(context, saved));
  const isDone = run.matches.length === race.deals.length && !isInProgress(board);
  if (isDone || race.endedAt !== undefined) {
    // The table is read after the transaction, so that it holds the board that this may finish.
    return context.later(async (after) => {
      const positions = run.matches.map((match) => positionOf(replay(after, match)));
      const current = (await loadRace(after, race.id)) ?? race;
      const placings = placingsOf(current, await glanceAtRacers(after, race));
      return asRun(after, race, resultScreen(game, current, positions, placings, request.user, t));
    });
  }
  if (!board)
    return context.later(async (after) => {
      const isIn = isRacing(after, await glanceAtRacers(after, race));
      return asRun(after, race, isIn ? readyScreen(game, race, t) : { text: t('race.notIn') });
    });
  const shown = shownBoard(context, race, run, board, t);
  return asRun(
    context,
    race,
    isInProgress(board) ? boardScreen(shown, t, notice) : betweenScreen(shown, race, run.matches.length, t),
  );
}

/** Nothing hidden is shown while others may still play the board. */
export function shownBoard(
  context: Context,
  race: Race,
  run: Run,
  board: RaceBoard,
  t: Translate,
): ShownMatch {
  const { game, aims } = context;
  return {
    game,
    title: boardTitle(game, race, run.matches.length - 1, t),
    position: { ...positionOf(board), aim: aims.shown(aimKeyOf(context, board), board.aim) },
    scene: game.scene(board.view, t, { salvo: board.salvo }),
    withheld: true,
    textBoard: playerOf(context).textBoard,
  };
}

/** Puts a screen in the racer's own private message. */
export function asRun(context: Context, { id }: Race, screen: Screen): MessageAnswer {
  const { game, user, action } = context.request;
  return {
    ...(action === 'join' ? privately : here)(context, screen),
    subject: runSubject(game, id, user),
  };
}
