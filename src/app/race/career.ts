import type { Field } from '../../core/board.js';
import { type Context, markChanged, type Reader } from '../context/context.js';
import type { Subject } from '../context/subject.js';
import { settledRace, withOpenBoardLost } from './ending.js';
import { type Career, careerSlot, RACE_LENGTH_MS, runSlot, triedSlot } from './records.js';
import {
  hiddenIn,
  keepRace,
  keepRacers,
  loadRacers,
  loadRun,
  ownLine,
  runSubject,
  tableSubject,
} from './saved.js';

/**
 * A race ends only when a request reads it, so one whose hour ran out unnoticed is not in anyone's stats yet. Stats
 * looks at this many of the player's latest races to catch those.
 */
const LATEST_ENDED = 10;

export async function countLatestRaces(context: Context): Promise<void> {
  const { races = [] } = (await loadCareer(context)) ?? {};
  for (const { id } of races.slice(-LATEST_ENDED)) await settledRace(context, id);
}

export async function raceStats(reader: Reader): Promise<Field | undefined> {
  const { stats } = (await loadCareer(reader)) ?? {};
  return stats && { name: reader.t('race.stats'), value: reader.t('stats.record', stats) };
}

/** Only a race from about the last hour has a table that can still be redrawn. */
export async function tablesNaming({ tx, game, now }: Reader, user: string): Promise<Subject[]> {
  const { races = [] } = (await tx.getUntracked(careerSlot(game.id, user))) ?? {};
  return races.filter(({ at }) => now - at < 2 * RACE_LENGTH_MS).map(({ id }) => tableSubject(game, id));
}

export async function countRaces(reader: Reader): Promise<number> {
  const { stats, races = [] } = (await loadCareer(reader)) ?? {};
  return Math.max(stats?.played ?? 0, races.length);
}

/** Takes the sender's id and name out of every race of one game. In a finished race their result keeps its place. */
export async function eraseRaces(context: Context): Promise<number> {
  const { tx, game, user, now } = context;
  const { races = [] } = (await loadCareer(context)) ?? {};
  for (const { id } of races) {
    const race = await settledRace(context, id);
    if (!race) continue;
    const racers = await loadRacers(context, race);
    const own = ownLine(context, racers);
    if (own) {
      // A board that they had opened goes on their line, so that they still count as having played.
      const { boards } = race.endedAt === undefined ? await withOpenBoardLost(context, race, own) : own;
      const wasHidden = (await hiddenIn(context, race)).includes(user) || undefined;
      keepRacers(context, race, racers.with(racers.indexOf(own), { user: '', name: '', wasHidden, boards }));
    }
    keepRace(context, {
      ...race,
      ...(race.host === user && { host: '', hostName: undefined }),
      wins: race.wins.filter((winner) => winner.user !== user),
    });
    await loadRun(context, race);
    tx.set(runSlot(id, user), undefined);
    markChanged(context, runSubject(game, id, user));
    if (!own || race.endedAt !== undefined) continue;
    await tx.get(triedSlot(id, user));
    tx.set(triedSlot(id, user), {}, race.startedAt + RACE_LENGTH_MS - now);
  }
  tx.set(careerSlot(game.id, user), undefined);
  return races.length;
}

function loadCareer({ tx, game, user }: Reader): Promise<Career | undefined> {
  return tx.get(careerSlot(game.id, user));
}
