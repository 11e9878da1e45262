import { MINUTE_MS } from '../../core/days.js';
import type { Context } from '../context.js';
import { despiteDamage } from '../damage.js';
import { countPost, nextAllowed, type Rate } from '../player/rates.js';
import { playerOf } from '../player/seat.js';
import { type Action, type Intent, matchIdFor } from '../request.js';
import { note, noteInPlace, type Reply } from '../screen.js';
import { placingsOf } from './placings.js';
import { RACE_LIFE_MS, type Race, trackSlot } from './records.js';
import { endRace, keepRace, listWith, loadRace, loadRacers } from './saved.js';
import { showTable, withRace } from './show.js';

const POSTS: readonly Rate[] = [[8, 10 * MINUTE_MS]];
/** A second press on one button within this time is a double click. A later one posts the race anew. */
const DOUBLE_CLICK_MS = 10_000;

/** The command, Race on the menu, or Race again. A channel's open race is posted anew. */
export async function postRace(context: Context): Promise<Reply> {
  const { game, request, tx, log, now, t } = context;
  if (request.alone) return note(t('race.alone'));
  if (request.forcedPrivate) return note(t('race.forcedPrivate'));
  const slot = despiteDamage(trackSlot(game.id, request.channel), log);
  const track = await tx.get(slot);
  const latest = track && (await loadRace(context, track.race));
  // A race whose post nobody saw does not hold the channel. If someone has joined, it was seen.
  const wasSeen = latest && (!track.unposted || (await loadRacers(context, latest)).length > 0);
  const open = wasSeen && latest.endedAt === undefined ? latest : undefined;
  const from = request.message?.id;
  if (open && track?.posted && track.posted.from === from && now - track.posted.at < DOUBLE_CLICK_MS)
    return note(t('race.posted'));
  const next = await nextAllowed(context, 'race', POSTS);
  if (next) return note(t('race.tooFast', { next }));

  // Race again on an older table carries on from the latest race.
  const race = open ?? (await beginRace(context, request.match === undefined ? undefined : latest));
  if (!open) tx.set(slot, { version: 1, race: race.id, unposted: true }, RACE_LIFE_MS);
  const onTaken = context.later(async (after) => {
    await countPost(after, 'race');
    const current = await after.tx.get(slot);
    const posted = from ? { from, at: now } : current?.posted;
    if (current?.race === race.id) after.tx.set(slot, { version: 1, race: race.id, posted }, RACE_LIFE_MS);
  });
  return { ...(await showTable(context, race)), place: 'public', ifHidden: t('race.forcedPrivate'), onTaken };
}

/** Finish. It asks first if anyone is still playing. */
export function askToFinish(context: Context): Promise<Reply> {
  const { now, t } = context;
  return asHost(context, async (race) => {
    if (race.endedAt !== undefined) return showTable(context, race);
    const n = placingsOf(race, await loadRacers(context, race)).filter(({ isDone }) => !isDone).length;
    if (n === 0) return showTable(context, await endRace(context, race, now));
    const intentTo = (action: Action): Intent => ({ action, kind: 'race', match: race.id });
    // The way back is the bottom row, for the second-tap rule (see `Screen.rows`).
    return note(t('race.finishAsk', { n }), [
      [{ label: t('button.yesFinish'), intent: intentTo('end'), style: 'danger' }],
      [{ label: t('button.keepWaiting'), intent: intentTo('back') }],
    ]);
  });
}

/** The question was a private message, so the end is posted if the table can no longer be redrawn. */
export function finishRace(context: Context): Promise<Reply> {
  const { now, t } = context;
  return asHost(context, async (race) => {
    const answer = noteInPlace(t('race.over'));
    if (race.endedAt !== undefined) return context.earlierAnswer ?? answer;
    const table = await showTable(context, await endRace(context, race, now));
    return { ...answer, followUp: { ...table, place: 'unlessShown' } };
  });
}

export function keepRacing(context: Context): Promise<Reply> {
  return withRace(context, ({ endedAt }) =>
    noteInPlace(context.t(endedAt === undefined ? 'race.goesOn' : 'race.over')),
  );
}

function asHost(context: Context, act: (race: Race) => Promise<Reply>): Promise<Reply> {
  const { user, moderator } = context.request;
  return withRace(context, (race) =>
    race.host === user || moderator ? act(race) : note(context.t('race.hostOnly')),
  );
}

async function beginRace(context: Context, previous?: Race): Promise<Race> {
  const { game, request, world, now, t } = context;
  const random = world.random();
  const race: Race = {
    version: 1,
    id: matchIdFor(request),
    host: request.user,
    language: t.locale,
    textBoard: playerOf(context).textBoard,
    startedAt: now,
    deals: game.course.map(([settings, occasion]) => game.deal(random, settings, occasion)),
    wins: previous?.wins ?? [],
  };
  await loadRace(context, race.id);
  for (const user of new Set([race.host, ...race.wins.map((winner) => winner.user)]))
    await listWith(context, user, race);
  return keepRace(context, race);
}
