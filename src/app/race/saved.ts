import type { Game } from '../../core/game.js';
import { type Context, markChanged } from '../context.js';
import { despiteDamage } from '../damage.js';
import { type Subject, sharedSubject } from '../subject.js';
import { placingsOf, winnersOf } from './placings.js';
import {
  type Career,
  careerSlot,
  type Lineup,
  lineupSlot,
  MOST_RACERS,
  RACE_LENGTH_MS,
  RACE_LIFE_MS,
  type Race,
  type Racer,
  raceSlot,
  runSlot,
} from './records.js';

const REDRAW_GAP_MS = 2000;

export function tableSubject(game: Game, id: string): Subject {
  return sharedSubject(game, 'race', id, REDRAW_GAP_MS);
}

/** One racer's private message. */
export function runSubject(game: Game, id: string, user: string): Subject {
  return { name: `${game.id} race ${id} ${user}`, game, kind: 'race', match: boardId(id, 0), user };
}

/** What a racer's own controls name as their match. The table's name the race alone. */
export function boardId(race: string, index: number): string {
  return `${race}-${index}`;
}

export function raceIdOf(match = ''): string {
  return match.split('-')[0] ?? '';
}

/** There is no scheduler, so the first to read a race after its hour ends it. A damaged one reads as expired. */
export async function loadRace(context: Context, id: string): Promise<Race | undefined> {
  const { tx, log, now } = context;
  const race = await tx.get(despiteDamage(raceSlot(id), log));
  if (!race || lifeLeft(context, race) <= 0) return undefined;
  const deadline = race.startedAt + RACE_LENGTH_MS;
  return race.endedAt === undefined && now >= deadline ? endRace(context, race, deadline) : race;
}

export function lifeLeft({ now }: Context, { startedAt }: Race): number {
  return startedAt + RACE_LIFE_MS - now;
}

/** The race's key must have been read. */
export function keepRace(context: Context, race: Race): Race {
  context.tx.set(raceSlot(race.id), race, lifeLeft(context, race));
  markChanged(context, tableSubject(context.game, race.id));
  return race;
}

export async function glanceAtRacers({ tx, log }: Context, { id }: Race): Promise<readonly Racer[]> {
  return (await tx.glance(despiteDamage(lineupSlot(id), log)))?.racers ?? [];
}

export async function loadRacers({ tx, log }: Context, { id }: Race): Promise<readonly Racer[]> {
  return (await tx.get(despiteDamage(lineupSlot(id), log)))?.racers ?? [];
}

/** Whether the sender is among them. */
export function isRacing({ request }: Context, racers: readonly Racer[]): boolean {
  return racers.some(({ user }) => user === request.user);
}

/** Changes the table in a write that many racers can share. */
export function amendRacers(
  context: Context,
  race: Race,
  change: (racers: readonly Racer[]) => readonly Racer[],
): void {
  context.tx.amend({
    slot: despiteDamage(lineupSlot(race.id), context.log),
    lifeMs: lifeLeft(context, race),
    change: (lineup): Lineup => ({ version: 1, racers: change(lineup?.racers ?? []) }),
  });
  markChanged(context, tableSubject(context.game, race.id));
}

/** Changes the table for a transaction that depends on what it holds. */
export async function rewriteRacers(
  context: Context,
  race: Race,
  change: (racers: readonly Racer[]) => Promise<readonly Racer[]> | readonly Racer[],
): Promise<readonly Racer[]> {
  const racers = await change(await loadRacers(context, race));
  context.tx.set<Lineup>(lineupSlot(race.id), { version: 1, racers }, lifeLeft(context, race));
  return racers;
}

/** Someone who has never finished a race is forgotten with their last one. */
async function changeCareer(
  context: Context,
  user: string,
  change: (career: Career) => Partial<Career>,
): Promise<void> {
  const slot = despiteDamage(careerSlot(context.game.id, user), context.log);
  const before = (await context.tx.get(slot)) ?? { version: 1, races: [] };
  const after = { ...before, ...change(before) };
  context.tx.set(slot, after, after.stats ? undefined : RACE_LIFE_MS);
}

/** Notes that a race names this person. */
export function listWith(context: Context, user: string, { id, startedAt }: Race): Promise<void> {
  return changeCareer(context, user, ({ races }) => ({
    races: [
      ...races.filter((one) => one.id !== id && context.now - one.at < RACE_LIFE_MS),
      { id, at: startedAt },
    ],
  }));
}

/** Ends a race. It, its table and every racer's stats are written together or not at all. */
export async function endRace(context: Context, open: Race, endedAt: number): Promise<Race> {
  const race = { ...open, endedAt };
  for (const { user } of await loadRacers(context, race))
    if (user) markChanged(context, runSubject(context.game, race.id, user));
  const racers = await rewriteRacers(context, race, async (joined) =>
    (await Promise.all(joined.map((racer) => atTheEnd(context, race, racer)))).filter(
      ({ boards }) => boards.length > 0,
    ),
  );
  const winners = winnersOf(placingsOf(race, racers)).filter(({ user }) => user);
  const named = racers.filter(({ user }) => user);
  const count = ({ user }: Racer) =>
    changeCareer(context, user, ({ stats: { played, won } = { played: 0, won: 0 } }) => ({
      stats: { played: played + 1, won: won + Number(winners.some((winner) => winner.user === user)) },
    }));
  if (racers.length > 1) await Promise.all(named.map(count));

  return keepRace(context, { ...race, wins: withWinners(race.wins, winners) });
}

function withWinners(before: Race['wins'], winners: readonly Racer[]): Race['wins'] {
  const earlier = new Map(before.map(({ user, wins }) => [user, wins]));
  return [
    ...winners.map(({ user, name }) => ({ user, name, wins: (earlier.get(user) ?? 0) + 1 })),
    ...before.filter(({ user }) => !winners.some((winner) => winner.user === user)),
  ]
    .sort((a, b) => b.wins - a.wins)
    .slice(0, MOST_RACERS);
}

/** A board that is still open is lost, with the time that it has taken. */
async function atTheEnd(
  { tx, log }: Context,
  race: Race & { endedAt: number },
  racer: Racer,
): Promise<Racer> {
  const { user, boards } = racer;
  if (!user || boards.length === race.deals.length) return racer;
  const open = (await tx.get(despiteDamage(runSlot(race.id, user), log)))?.matches[boards.length];
  if (!open) return racer;
  const ms = Math.max(0, Math.round(race.endedAt - (open.startedAt ?? race.endedAt)));
  return { ...racer, boards: [...boards, { won: false, moves: open.moves.length, ms }] };
}
