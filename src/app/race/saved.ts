import type { Game } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import { type Context, markChanged, type Reader, replayed } from '../context/context.js';
import { serverOf } from '../context/house-rules.js';
import type { Subject } from '../context/subject.js';
import { type Match, openMatch } from '../match/match.js';
import { nameAmong } from '../match/standing-lines.js';
import type { RacedMatch } from '../records/player.js';
import type { Placing } from './placings.js';
import { placingsOf, winnersOf } from './placings.js';
import {
  type Career,
  careerSlot,
  RACE_LIFE_MS,
  type Race,
  type Racer,
  type RaceTable,
  type Run,
  raceSlot,
  runSlot,
  tableSlot,
} from './records.js';

const REDRAW_GAP_MS = 2000;

export function tableSubject({ id }: Game, race: string): Subject {
  return { game: id, kind: 'race', match: race, gapMs: REDRAW_GAP_MS };
}

/** One racer's private message. */
export function runSubject({ id }: Game, race: string, user: string): Subject {
  return { game: id, kind: 'race', match: race, user };
}

/** The match id in a racer's own controls. The table's controls have the race's id alone. */
export function boardId(race: string, index: number): string {
  return `${race}-${index}`;
}

export function raceIdOf(match = ''): string {
  return match.split('-')[0] ?? '';
}

export function indexOfBoard({ id }: { readonly id: string }): number {
  return Number(id.split('-')[1]);
}

export async function readRace(reader: Reader, id = ''): Promise<Race | undefined> {
  const race = await reader.tx.get(raceSlot(id));
  return race && lifeLeft(reader, race) > 0 ? race : undefined;
}

export function lifeLeft({ now }: Reader, { startedAt }: Race): number {
  return startedAt + RACE_LIFE_MS - now;
}

/** The race's key must have been read. */
export function keepRace(context: Context, race: Race): Race {
  context.tx.set(raceSlot(race.id), race, lifeLeft(context, race));
  markChanged(context, tableSubject(context.game, race.id));
  return race;
}

export async function racersUntracked({ tx }: Reader, { id }: Race): Promise<readonly Racer[]> {
  return (await tx.getUntracked(tableSlot(id)))?.racers ?? [];
}

export async function loadRacers({ tx }: Context, { id }: Race): Promise<readonly Racer[]> {
  return (await tx.get(tableSlot(id)))?.racers ?? [];
}

/** The table must have been loaded. */
export function keepRacers(context: Context, race: Race, racers: readonly Racer[]): void {
  context.tx.set(
    tableSlot(race.id),
    { ...context.tx.current(tableSlot(race.id)), racers },
    lifeLeft(context, race),
  );
}

/** The reader's own line. */
export function ownLine({ user }: Reader, racers: readonly Racer[]): Racer | undefined {
  return racers.find((racer) => racer.user === user);
}

/** Changes the table in a write that many racers can share. */
export function amendRacers(
  context: Context,
  race: Race,
  change: (racers: readonly Racer[]) => readonly Racer[],
): void {
  context.tx.amend({
    slot: tableSlot(race.id),
    lifeMs: lifeLeft(context, race),
    change: (table): RaceTable => ({
      racers: change(table?.racers ?? []),
      changedAt: context.now,
    }),
  });
  markChanged(context, tableSubject(context.game, race.id));
}

/** The reader's own boards. */
export async function loadRun({ tx, game, user }: Reader, { id }: Race): Promise<Run['matches']> {
  return (await tx.get(runSlot(id, user, game)))?.matches ?? [];
}

export type RaceBoard = Match<RacedMatch>;

/** The cast is safe, because `runSlot` has already checked that the match can be replayed. */
export function replay(reader: Reader, saved: RacedMatch): RaceBoard {
  return replayed(reader, saved, () => openMatch(reader.game, saved)) as RaceBoard;
}

/** Changes a person's list of races. If they have no stats yet, the list expires with their last race. */
export async function changeCareer(
  context: Context,
  user: string,
  change: (career: Career) => Partial<Career>,
): Promise<void> {
  const slot = careerSlot(context.game.id, user);
  const before = (await context.tx.get(slot)) ?? { races: [] };
  const after = { ...before, ...change(before) };
  context.tx.set(slot, after, after.stats ? undefined : RACE_LIFE_MS);
}

/** Adds a race to the list of those that name this person, so that a deletion can find it. */
export function listWith(context: Context, user: string, { id, startedAt }: Race): Promise<void> {
  return changeCareer(context, user, ({ races }) => ({
    races: [
      ...races.filter((one) => one.id !== id && context.now - one.at < RACE_LIFE_MS),
      { id, at: startedAt },
    ],
  }));
}

/**
 * The people whom the race's server has hidden. An older race does not say which server that is, so the reader's is
 * used.
 */
export async function hiddenIn({ tx, server }: Reader, race: Race): Promise<readonly string[]> {
  return (await serverOf({ tx, server: race.server ?? server })).hidden ?? [];
}

/** The table as it is shown: as if those who are hidden had not played. */
export async function shownPlacings(
  reader: Reader,
  race: Race,
  racers?: readonly Racer[],
): Promise<Placing[]> {
  const hidden = await hiddenIn(reader, race);
  return placingsOf(
    reader.game,
    race,
    (racers ?? (await racersUntracked(reader, race))).filter((racer) => isShown(racer, hidden)),
  );
}

export function isShown({ user, wasHidden }: Racer, hidden: readonly string[]): boolean {
  return !wasHidden && !hidden.includes(user);
}

/** The sentence that ends a race. If its winner has been hidden since, it names nobody: the next in line did not win. */
export async function verdictIn(reader: Reader, race: Race, t: Translate): Promise<string> {
  const hidden = await hiddenIn(reader, race);
  const placings = placingsOf(reader.game, race, await racersUntracked(reader, race));
  const winners = winnersOf(placings);
  const [first, ...others] = winners.filter((winner) => isShown(winner, hidden));
  if (!first) return t(winners.length > 0 ? 'race.over' : 'race.noWinner');
  return others.length > 0
    ? t('race.winners', { n: others.length + 1 })
    : t('race.winner', { name: first.user ? nameAmong(placings, first) : t('duel.formerPlayer') });
}
