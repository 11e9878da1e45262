import { HOUR_MS, MINUTE_MS } from '../../core/days.js';
import type { Context, Sends } from '../context/context.js';
import { objectionIfHidden, objectionToPosting } from '../context/house-rules.js';
import type { Note } from '../context/outcome.js';
import { note, noteInPlace, post, type Send } from '../context/outcome.js';
import { countPost, nextAllowed, type Rate } from '../context/rates.js';
import { matchIdFor } from '../context/request.js';
import { playerOf } from '../context/seat.js';
import type { Action, Intent } from '../screen/intent.js';
import { endIdleRace, endRace, settledRace, withRace } from './ending.js';
import type { Placing } from './placings.js';
import { isAnyonePlaying } from './placings.js';
import { isAbandoned, isDoneAndQuiet } from './quiet.js';
import { RACE_LIFE_MS, type Race, trackSlot } from './records.js';
import { keepRace, listWith, readRace, shownPlacings, tableSubject } from './saved.js';
import { turnOfTable } from './table-screens.js';

const POSTS: readonly Rate[] = [[8, 10 * MINUTE_MS]];

/** How long after a race its channel's running count of wins is carried on. */
const NIGHT_MS = 12 * HOUR_MS;

/** The command, Race on the menu, or Race again. A channel's open race is posted anew, unless its racers are done. */
export async function postRace(context: Context): Promise<Send> {
  const { game, request, tx, t } = context;
  if (request.alone) return note(t('race.alone'));
  const slot = trackSlot(game.id, request.channel);
  const track = await tx.get(slot);
  let latest = track && (await settledRace(context, track.race));
  const isDone =
    latest !== undefined && latest.endedAt === undefined && (await isDoneAndQuiet(context, latest));
  const objection = await objectionToPosting(
    context,
    latest !== undefined && latest.endedAt === undefined && !isDone,
  );
  if (objection) return objection;
  const next = await nextAllowed(context, 'race', POSTS);
  if (next) return note(t('race.tooFast', { next }));
  await countPost(context, 'race');

  if (latest && isDone) latest = await endIdleRace(context, latest);
  const race = latest && latest.endedAt === undefined ? latest : await beginRace(context, latest);
  tx.set(slot, { race: race.id }, RACE_LIFE_MS);
  // Discord may yet refuse the post that began this race. People can see the race in this one, so it has to stay.
  tx.blockRollback(slot);
  return post({ subject: tableSubject(game, race.id) });
}

/** Finish. It asks first if anyone is still playing. */
export function askToFinish(context: Context): Promise<Sends> {
  const { t } = context;
  return ifMayFinish(context, async (race) => {
    if (race.endedAt !== undefined) return showTable(context, race);
    const placings = await shownPlacings(context, race);
    if (!isAnyonePlaying(placings)) return showTable(context, endRace(context, race));
    const intentTo = (action: Action): Intent => ({ action, kind: 'race', match: race.id });
    // The harmless answer is in the bottom row, where a double tap would land (see `Screen.rows`).
    return note(
      t('race.finishAsk'),
      [
        [{ label: t('button.yesFinish'), intent: intentTo('end'), style: 'danger' }],
        [{ label: t('button.keepWaiting'), intent: intentTo('back') }],
      ],
      aboutTable(context, race, placings),
    );
  });
}

/** Yes, finish. The public table is redrawn. If it is too old to edit, the result is posted instead. */
export function finishRace(context: Context): Promise<Sends> {
  return ifMayFinish(context, async (race) => {
    const answer = noteInPlace(context.t('race.over'));
    if (race.endedAt !== undefined) return answer;
    return [answer, { ...showTable(context, endRace(context, race)), place: 'unlessShown' }];
  });
}

export function keepRacing(context: Context): Promise<Sends> {
  return withRace(context, async (race) =>
    race.endedAt === undefined
      ? noteInPlace(context.t('race.goesOn'), aboutTable(context, race, await shownPlacings(context, race)))
      : noteInPlace(context.t('race.over')),
  );
}

function showTable({ game }: Context, { id }: Race): Send {
  return { show: { subject: tableSubject(game, id) }, place: 'here' };
}

function aboutTable({ game }: Context, { id }: Race, placings: readonly Placing[]): Note['about'] {
  return [tableSubject(game, id), turnOfTable(placings)];
}

/** Its host and moderators may finish a race at any time, and anyone else once it has gone quiet. */
function ifMayFinish(context: Context, act: (race: Race) => Promise<Sends>): Promise<Sends> {
  const { user, managesMessages } = context.request;
  return withRace(context, async (race) => {
    const objection = race.endedAt === undefined && (await objectionIfHidden(context));
    if (objection) return objection;
    if (
      race.endedAt !== undefined ||
      race.host === user ||
      managesMessages ||
      (await isAbandoned(context, race))
    )
      return act(race);
    const about = aboutTable(context, race, await shownPlacings(context, race));
    return note(context.t('race.hostOnly'), undefined, about);
  });
}

async function beginRace(context: Context, previous?: Race): Promise<Race> {
  const { game, request, world, now, t } = context;
  const random = world.random();
  const race: Race = {
    id: matchIdFor(request),
    host: request.user,
    hostName: request.name,
    server: request.server ?? undefined,
    language: t.locale,
    textBoard: playerOf(context).textBoard,
    startedAt: now,
    deals: game.course.map((settings) => game.deal(random, settings)),
    wins: previous && now - (previous.endedAt ?? now) < NIGHT_MS ? previous.wins : [],
  };
  await readRace(context, race.id);
  for (const user of new Set([race.host, ...race.wins.map((winner) => winner.user)]))
    await listWith(context, user, race);
  return keepRace(context, race);
}
