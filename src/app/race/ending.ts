import { type Context, markChanged, type Reader, type Sends } from '../context/context.js';
import { note } from '../context/outcome.js';
import { placingsOf, winnersOf } from './placings.js';
import { MOST_RACERS, RACE_LENGTH_MS, type Race, type Racer, runSlot } from './records.js';
import {
  changeCareer,
  hiddenIn,
  indexOfBoard,
  isShown,
  keepRace,
  keepRacers,
  loadRacers,
  raceIdOf,
  readRace,
  runSubject,
} from './saved.js';

/** Runs `act` on the race that the pressed message is about. There is no scheduler, so after its hour this ends it. */
export async function withRace(
  context: Context,
  act: (race: Race) => Sends | Promise<Sends>,
): Promise<Sends> {
  const race = await readRace(context, raceIdOf(context.request.match));
  if (!race) return note(context.t('race.gone'));
  // The process may have been killed after the race ended and before it was counted.
  if (race.uncounted) context.effects.after = 'count';
  return act(isOverdue(context, race) ? endRace(context, race) : race);
}

/**
 * Ends a race. It writes only the race's own record, so racers' moves cannot make this transaction run again. Every
 * move checks that record, so none can land afterwards, and the `count` task can add up the results undisturbed.
 */
export function endRace(context: Context, race: Race): Race {
  context.effects.after = 'count';
  return keepRace(context, ended(context, race));
}

export async function countEnded(context: Context): Promise<Sends> {
  await settledRace(context, raceIdOf(context.request.match));
  return [];
}

/**
 * Reads a race and brings it up to date. It is ended if its hour is up, and counted if that has not happened yet, as
 * after a crash.
 */
export async function settledRace(context: Context, id: string): Promise<Race | undefined> {
  const found = await readRace(context, id);
  const race = found && isOverdue(context, found) ? ended(context, found) : found;
  return race?.uncounted ? count(context, race) : race;
}

/**
 * Ends and counts a race in one transaction. Use it only if nobody is playing, or their moves would keep making it run
 * again.
 */
export function endIdleRace(context: Context, race: Race): Promise<Race> {
  return count(context, ended(context, race));
}

export function isOverdue({ now }: Reader, { startedAt, endedAt }: Race): boolean {
  return endedAt === undefined && now >= startedAt + RACE_LENGTH_MS;
}

function ended({ now }: Reader, race: Race): Race {
  return { ...race, endedAt: Math.min(now, race.startedAt + RACE_LENGTH_MS), uncounted: true };
}

/** Adds an ended race to its racers' stats and to the channel's running count of wins, all in one transaction. */
async function count(context: Context, race: Race): Promise<Race> {
  const joined = await loadRacers(context, race);
  for (const { user } of joined) if (user) markChanged(context, runSubject(context.game, race.id, user));
  // Those who are hidden now are counted as if they had not played, so showing them later cannot change the winner.
  const hidden = await hiddenIn(context, race);
  const finished = await Promise.all(
    joined.filter((racer) => isShown(racer, hidden)).map((racer) => withOpenBoardLost(context, race, racer)),
  );
  const racers = finished
    .filter(({ boards }) => boards.length > 0)
    .map((racer) =>
      racer.user ? racer : { ...racer, boards: racer.boards.map((board) => ({ ...board, won: false })) },
    );
  keepRacers(context, race, racers);
  const placings = placingsOf(context.game, race, racers);
  const winners = winnersOf(placings);
  const addTo = ({ user }: Racer) =>
    changeCareer(context, user, ({ stats: { played, won } = { played: 0, won: 0 } }) => ({
      stats: { played: played + 1, won: won + Number(winners.some((winner) => winner.user === user)) },
    }));
  if (placings.length < 2) return keepRace(context, { ...race, uncounted: undefined });
  await Promise.all(placings.filter(({ user }) => user).map(addTo));
  return keepRace(context, { ...race, uncounted: undefined, wins: withWinners(race.wins, winners) });
}

function withWinners(before: Race['wins'], winners: readonly Racer[]): Race['wins'] {
  const earlier = new Map(before.map(({ user, wins }) => [user, wins]));
  return [
    ...winners.map(({ user, name, username }) => ({
      user,
      name,
      username,
      wins: (earlier.get(user) ?? 0) + 1,
    })),
    ...before.filter(({ user }) => !winners.some((winner) => winner.user === user)),
  ]
    .sort((a, b) => b.wins - a.wins)
    .slice(0, MOST_RACERS);
}

/** A racer who will play no more. A board that they have open is lost, with the time that it has taken. */
export async function withOpenBoardLost(
  { tx, now }: Context,
  { id, deals, endedAt = now }: Race,
  racer: Racer,
): Promise<Racer> {
  const { user, boards } = racer;
  if (!user || boards.length === deals.length) return racer;
  const open = (await tx.getUntracked(runSlot(id, user)))?.matches.find(
    (saved) => indexOfBoard(saved) === boards.length,
  );
  if (!open) return racer;
  const ms = Math.max(0, Math.round(endedAt - (open.startedAt ?? endedAt)));
  return { ...racer, boards: [...boards, { won: false, moves: open.moves.length, ms }] };
}
