import { accept } from '../../core/result.js';
import type { Advice, Reader, TypingChance } from '../context/context.js';
import { type Context, markChanged, type Sends } from '../context/context.js';
import { objectionIfHidden } from '../context/house-rules.js';
import { note, type Send, type Showing } from '../context/outcome.js';
import type { Request } from '../context/request.js';
import { giveUpPage } from '../match/board-screens.js';
import { advance, isInProgress, statusOf, untouched, withoutView } from '../match/match.js';
import { keepClockRunning } from '../match/present.js';
import { aimKeyOf } from '../match/saved.js';
import { pressPad } from '../pad/press.js';
import type { RacedMatch } from '../records/player.js';
import { isOverdue, withRace } from './ending.js';
import { MOST_RACERS, type Race, type Run, raceSlot, runSlot, trackSlot, triedSlot } from './records.js';
import {
  amendRacers,
  boardId,
  indexOfBoard,
  lifeLeft,
  listWith,
  loadRun,
  ownLine,
  type RaceBoard,
  raceIdOf,
  racersUntracked,
  replay,
  runSubject,
} from './saved.js';

/** Opens the presser's own private message, and enters them if they are new. */
export function join(context: Context): Promise<Sends> {
  const { request, tx, user, t } = context;
  return withRace(context, async (race) => {
    const objection = race.endedAt === undefined && (await objectionIfHidden(context));
    if (objection) return objection;
    const racers = await racersUntracked(context, race);
    const send: Send = { ...showRun(context, race), place: 'private' };
    if (ownLine(context, racers)) {
      keepClockRunning(context);
      return send;
    }
    if (race.endedAt !== undefined) return note(`${t('race.over')} ${t('race.notIn')}`);
    if (await tx.get(triedSlot(race.id, user))) return note(t('race.hadTry'));
    if (racers.length >= MOST_RACERS) return note(t('race.full', { n: MOST_RACERS }));

    await listWith(context, user, race);
    // Several joins can share one write, so the limit is checked again against the table as it is being written.
    amendRacers(context, race, (now) =>
      ownLine(context, now) || now.length >= MOST_RACERS
        ? now
        : [...now, { user, name: request.name, username: request.username, boards: [] }],
    );
    return send;
  });
}

/** Start or Next. The button names the board that it opens, so a double click opens one. */
export function openBoard(context: Context): Promise<Sends> {
  const { game, request, effects, now } = context;
  return withRun(context, async (race, matches, latest) => {
    const index = latest
      ? indexOfBoard(latest) + 1
      : ownLine(context, await racersUntracked(context, race))?.boards.length;
    const [id, settings] = [boardId(race.id, index ?? -1), game.course[index ?? -1]];
    if (isInProgress(latest)) keepClockRunning(context);
    if (race.endedAt !== undefined || request.match !== id || !settings || isInProgress(latest))
      return showRun(context, race);

    const objection = await objectionIfHidden(context);
    if (objection) return objection;
    effects.milestones.push('started');
    const deal = race.deals[indexOfBoard({ id })];
    keepRun(context, race, [
      ...matches,
      { kind: 'race', id, settings, deal, ...untouched(game), startedAt: now },
    ]);
    // The clock must not run for a board that nobody saw.
    return { ...showRun(context, race), claim: {} };
  });
}

export function useRacePad(context: Context): Promise<Sends> {
  const { game, request } = context;
  return onOpenBoard(context, (race, matches, board) =>
    pressPad(context, {
      pad: game.pad,
      view: board.view,
      key: aimKeyOf(context, board),
      aim: board.aim,
      lastMove: board.moves.at(-1),
      movedOn: board.movedOn,
      show: (notice) => showRun(context, race, { notice }),
      play(moves, aim) {
        const next = advance(game, { ...board, aim, movedOn: request.message?.id }, moves);
        return next.ok ? accept(keepBoard(context, race, matches, next.value)) : next;
      },
    }),
  );
}

export function askToGiveUpBoard(context: Context): Promise<Sends> {
  return onOpenBoard(context, (race, _, board) => showRun(context, race, giveUpPage(board)));
}

export function giveUpBoard(context: Context): Promise<Sends> {
  return onOpenBoard(context, (race, matches, board) =>
    keepBoard(context, race, matches, { ...board, gaveUp: true }),
  );
}

export function refreshRun(context: Context): Promise<Sends> {
  return withRace(context, (race) => showRun(context, race));
}

/** For someone who moves by command while they have a board open in this channel's race. */
export async function adviceOnRace(reader: Reader, channel: string): Promise<Advice | undefined> {
  const { tx, game, user, t } = reader;
  const track = await tx.getUntracked(trackSlot(game.id, channel));
  const race = track && (await tx.getUntracked(raceSlot(track.race)));
  if (!race || race.endedAt !== undefined || isOverdue(reader, race)) return undefined;
  const saved = (await tx.getUntracked(runSlot(race.id, user, game)))?.matches.at(-1);
  const board = saved && replay(reader, saved);
  if (!board || !isInProgress(board)) return undefined;
  return { text: t('race.notByCommand'), about: [runSubject(game, race.id, user), board.view.turn] };
}

export async function exampleForRacer(reader: Reader, { match }: Request): Promise<TypingChance> {
  const { tx, game, user } = reader;
  const saved = (await tx.get(runSlot(raceIdOf(match), user, game)))?.matches.at(-1);
  return { example: saved && game.typing.example(replay(reader, saved).view) };
}

/**
 * Review is allowed once the race is over. It is sent as a note, so that each review replaces the one before and the
 * racer's table does not scroll away.
 */
export function askForReview(context: Context): Promise<Sends> {
  return withRace(context, ({ endedAt }) =>
    endedAt === undefined
      ? note(context.t('race.reviewLater'))
      : { show: { report: 'review' }, place: 'note' },
  );
}

function showRun({ game, user }: Context, { id }: Race, showing?: Omit<Showing, 'subject'>): Send {
  return { show: { subject: runSubject(game, id, user), ...showing }, place: 'here' };
}

/** Saves a board after a move. If the board has ended, its result is added to the table in the same transaction. */
function keepBoard(context: Context, race: Race, matches: Run['matches'], played: RaceBoard): Send {
  const { now, user, effects, replays } = context;
  const status = statusOf(played);
  const ms = Math.max(0, Math.round(now - (played.startedAt ?? now)));
  const board = status === 'playing' ? played : { ...played, tookMs: ms };
  if (status !== 'playing') {
    effects.milestones.push(status);
    const result = { won: status === 'won', moves: board.view.turn, ms };
    amendRacers(context, race, (racers) =>
      racers.map((racer) => (racer.user === user ? { ...racer, boards: [...racer.boards, result] } : racer)),
    );
  }
  const saved = withoutView<RacedMatch>(board);
  replays.set(saved, board);
  keepRun(context, race, matches.with(-1, saved));
  return showRun(context, race);
}

function keepRun(context: Context, race: Race, matches: Run['matches']): void {
  const { tx, game, user, now } = context;
  tx.set(runSlot(race.id, user), { matches, movedAt: now }, lifeLeft(context, race));
  markChanged(context, runSubject(game, race.id, user));
}

type OnRun<Board> = (race: Race, matches: Run['matches'], latest: Board) => Sends | Promise<Sends>;

/** Runs `act` if the pressed board is the one that is open. Otherwise it shows how things stand. */
function onOpenBoard(context: Context, act: OnRun<RaceBoard>): Promise<Sends> {
  return withRun(context, (race, matches, board) =>
    race.endedAt === undefined && board && board.id === context.request.match && isInProgress(board)
      ? act(race, matches, board)
      : showRun(context, race),
  );
}

function withRun(context: Context, act: OnRun<RaceBoard | undefined>): Promise<Sends> {
  return withRace(context, async (race) => {
    const matches = await loadRun(context, race);
    const saved = matches.at(-1);
    return act(race, matches, saved && replay(context, saved));
  });
}
