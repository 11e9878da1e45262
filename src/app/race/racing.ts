import { accept } from '../../core/result.js';
import { reviewScreen } from '../coach/screens.js';
import { inSlices } from '../coach/slices.js';
import { type Context, markChanged } from '../context.js';
import { giveUpScreen } from '../match/board-screens.js';
import { advance, isInProgress, positionOf, statusOf, untouched, withoutView } from '../match/match.js';
import { aimKeyOf } from '../match/saved.js';
import { pressPad } from '../pad/press.js';
import { privately } from '../place.js';
import type { RacedMatch } from '../player/record.js';
import { updatePlayer, withApplied } from '../player/seat.js';
import { note, noteInPlace, type Reply } from '../screen.js';
import { MOST_RACERS, type Race, type Run, runSlot, triedSlot } from './records.js';
import { boardTitle, readyScreen } from './run-screens.js';
import {
  amendRacers,
  boardId,
  glanceAtRacers,
  isRacing,
  lifeLeft,
  listWith,
  loadRace,
  raceIdOf,
  runSubject,
} from './saved.js';
import { asRun, loadRun, type RaceBoard, replay, shownBoard, showRun, showTable, withRace } from './show.js';

/** Opens the presser's own private message, and enters them if they are new. */
export function join(context: Context): Promise<Reply> {
  const { request, tx, t } = context;
  const { user, name } = request;
  return withRace(context, async (race) => {
    const [racers, run] = [await glanceAtRacers(context, race), await loadRun(context, race)];
    if (isRacing(context, racers)) return showRun(context, race, run);
    if (race.endedAt !== undefined) return note(`${t('race.over')} ${t('race.notIn')}`);
    if (await tx.get(triedSlot(race.id, user))) return note(t('race.hadTry'));
    const full = note(t('race.full', { n: MOST_RACERS }));
    if (racers.length >= MOST_RACERS) return full;

    // A player with no record would be looked for among each Daily's tombstones at every move.
    updatePlayer(context, {});
    await listWith(context, user, race);
    amendRacers(context, race, (now) =>
      isRacing(context, now) || now.length >= MOST_RACERS ? now : [...now, { user, name, boards: [] }],
    );
    // Others join in the same write, so only the table as stored says who got the last place.
    return context.later(async (after) =>
      isRacing(after, await glanceAtRacers(after, race))
        ? asRun(after, race, readyScreen(context.game, race, t))
        : full,
    );
  });
}

/** Start or Next. The button names the board that it opens, so a double click opens one. */
export function openBoard(context: Context): Promise<Reply> {
  const { game, request, now, t } = context;
  return withRun(context, async (race, run, latest) => {
    const index = run.matches.length;
    const [id, [settings] = []] = [boardId(race.id, index), game.course[index]];
    if (race.endedAt !== undefined || request.match !== id || !settings || isInProgress(latest))
      return showRun(context, race, run, latest);
    if (index === 0 && !isRacing(context, await glanceAtRacers(context, race)))
      return noteInPlace(t('race.notIn'));

    context.milestones.push('started');
    const match: RacedMatch = {
      kind: 'race',
      id,
      settings,
      deal: race.deals[index],
      ...untouched(game),
      startedAt: now,
    };
    const reply = showRun(context, race, keepRun(context, race, run, [...run.matches, match]));
    // The clock must not run for a board that nobody saw.
    const onLost = context.later(async (after) => {
      // A race that has ended meanwhile has counted the board.
      if ((await loadRace(after, race.id))?.endedAt !== undefined) return;
      const stored = await loadRun(after, race);
      const last = stored.matches.at(-1);
      if (last?.id === id && last.moves.length === 0 && !last.gaveUp)
        keepRun(after, race, stored, stored.matches.slice(0, -1));
    });
    return typeof reply === 'function' ? reply : { ...reply, onLost };
  });
}

export function useRacePad(context: Context): Promise<Reply> {
  const { game, request } = context;
  return onOpenBoard(context, (race, run, board) =>
    pressPad(context, {
      pad: game.pad,
      view: board.view,
      key: aimKeyOf(context, board),
      aim: board.aim,
      lastMove: board.moves.at(-1),
      movedOn: board.movedOn,
      show: (notice) => showRun(context, race, run, board, notice),
      play(moves, aim) {
        const next = advance(game, { ...board, aim, movedOn: request.message?.id }, moves);
        return next.ok ? accept(keepBoard(context, race, run, next.value)) : next;
      },
    }),
  );
}

export function askToGiveUpBoard(context: Context): Promise<Reply> {
  const { t } = context;
  return onOpenBoard(context, (race, run, board) =>
    asRun(context, race, giveUpScreen(shownBoard(context, race, run, board, t), t)),
  );
}

export function giveUpBoard(context: Context): Promise<Reply> {
  return onOpenBoard(context, (race, run, board) =>
    keepBoard(context, race, run, { ...board, gaveUp: true }),
  );
}

/** The table, or the sender's own message. */
export function redrawRace(context: Context): Promise<Reply> {
  const { match } = context.request;
  if (match === raceIdOf(match)) return withRace(context, (race) => showTable(context, race));
  return withRun(context, (race, run, latest) => showRun(context, race, run, latest));
}

/** Only once the race is over, and then with the board revealed. */
export function reviewBoard(context: Context): Promise<Reply> {
  const { game, request, t } = context;
  return withRun(context, (race, run) => {
    const saved = run.matches.find(({ id }) => id === request.match);
    if (race.endedAt === undefined) return note(t('race.reviewLater'));
    if (!saved) return note(t('review.gone'));
    const board = replay(context, saved);
    return async () => ({
      ...privately(context, {
        ...(board.view.turn > 0
          ? reviewScreen(game, positionOf(board), await inSlices(game.coach.review(board.view, t)), t)
          : { title: boardTitle(game, race, run.matches.indexOf(saved), t) }),
        board: game.scene(board.view, t, { revealed: board.deal }).board,
      }),
      // Each review takes the place of the one before, so that the table stays in reach.
      isNote: true,
    });
  });
}

/** Keeps a board that has been played on. If that ended it, it reaches the table in the same write. */
function keepBoard(context: Context, race: Race, run: Run, played: RaceBoard): Reply {
  const { now, request } = context;
  const status = statusOf(played);
  const ms = Math.max(0, Math.round(now - (played.startedAt ?? now)));
  const board = status === 'playing' ? played : { ...played, tookMs: ms };
  if (status !== 'playing') {
    context.milestones.push(status);
    const result = { won: status === 'won', moves: board.view.turn, ms };
    amendRacers(context, race, (racers) =>
      racers.map((racer) =>
        racer.user === request.user ? { ...racer, boards: [...racer.boards, result] } : racer,
      ),
    );
  }
  return showRun(
    context,
    race,
    keepRun(context, race, run, run.matches.with(-1, withoutView<RacedMatch>(board))),
    board,
  );
}

function keepRun(context: Context, race: Race, run: Run, matches: Run['matches']): Run {
  const { tx, game, request, t } = context;
  const kept = { ...run, language: t.locale, matches, applied: withApplied(run.applied, request.id) };
  tx.set(runSlot(race.id, request.user), kept, lifeLeft(context, race));
  markChanged(context, runSubject(game, race.id, request.user));
  return kept;
}

/** Runs `act` if the pressed board is the one that is open. Otherwise it shows how things stand. */
function onOpenBoard(
  context: Context,
  act: (race: Race, run: Run, board: RaceBoard) => Reply | Promise<Reply>,
): Promise<Reply> {
  return withRun(context, (race, run, board) =>
    race.endedAt === undefined && board && board.id === context.request.match && isInProgress(board)
      ? act(race, run, board)
      : showRun(context, race, run, board),
  );
}

function withRun(
  context: Context,
  act: (race: Race, run: Run, latest?: RaceBoard) => Reply | Promise<Reply>,
): Promise<Reply> {
  return withRace(context, async (race) => {
    const run = await loadRun(context, race);
    // Our last try was stored although its reply was lost, or else the interaction came twice.
    if (run.applied.includes(context.request.id)) return context.earlierAnswer ?? showRun(context, race, run);
    const saved = run.matches.at(-1);
    return act(race, run, saved && replay(context, saved));
  });
}
