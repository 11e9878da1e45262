import { isDeepStrictEqual } from 'node:util';
import { sum } from '../../core/grid.js';
import { plainName } from '../../core/names.js';
import type { Advice, Context, OnMenu, Reader } from '../context/context.js';
import { note, type Send } from '../context/outcome.js';
import type { Row } from '../screen/screen.js';
import { MOST_OPTIONS } from '../screen/screen.js';
import { masked } from './hidden.js';
import { type AcceptedDuel, hasBegun, sideOf } from './records.js';
import { keepDuel, loadDuel, loadDuellist, openDuels, viewOf, withSender } from './saved.js';
import { nameOf } from './screens.js';
import { aboutTurn, markEndSeen, repost } from './show.js';

export async function duelsOnMenu(reader: Reader): Promise<OnMenu> {
  const duels = await runningDuels(reader);
  return {
    running: duels.length,
    news: duels.some(({ result }) => result) ? reader.t('duel.rivalLeft') : undefined,
  };
}

/** The reader's duels in this game that are being played, or whose end they have missed. */
async function runningDuels(reader: Reader): Promise<AcceptedDuel[]> {
  return (await openDuels(reader, reader.user)).filter(hasBegun);
}

export async function countDuels(reader: Reader): Promise<number> {
  const { stats = {}, duels } = await loadDuellist(reader, reader.user);
  return Math.max(sum(Object.values(stats).map(({ played }) => played)), duels.length);
}

export async function adviceOnDuels(reader: Reader, channel: string): Promise<Advice | undefined> {
  const isWaitingHere = (duel: AcceptedDuel) =>
    !duel.result && (duel.channel ?? channel) === channel && isTheirTurn(reader, duel);
  const duel = (await runningDuels(reader)).find(isWaitingHere);
  return (
    duel && {
      text: reader.t('duel.notByCommand'),
      about: aboutTurn(reader, { duel, view: viewOf(reader, duel) }),
    }
  );
}

/** My duels, on the menu. The answer is a select, so that a double tap can only open its list. */
export async function listDuels(context: Context): Promise<Send> {
  const { user, t } = context;
  const duels = (await runningDuels(context)).slice(-MOST_OPTIONS);
  const options = (await Promise.all(duels.map((duel) => masked(context, duel)))).map((duel) => {
    const rival = duel.players[sideOf(duel, user) === 0 ? 1 : 0];
    // The list is never redrawn, so it does not say whose turn it is.
    const label = duel.result ? t('duel.listed.left') : rival.name ? plainName(rival.name) : nameOf(rival, t);
    return { label, value: duel.id, chosen: false };
  });
  const another: Row = [{ label: t('button.duel'), intent: { action: 'challenge', kind: 'duel' } }];
  if (options.length === 0) return note(t('duel.noneRunning'), [another]);
  return note(t('duel.pick'), [
    { placeholder: t('duel.stats'), intent: { action: 'resume', kind: 'duel' }, options },
    another,
  ]);
}

export async function resume(context: Context): Promise<Send> {
  const duel = await loadDuel(context, context.request.value);
  return duel && sideOf(duel, context.user) !== undefined
    ? repost(context, markEndSeen(context, duel))
    : note(context.t('duel.gone'));
}

/** Brings a change of the sender's style of board, or of their language, to their duels. */
export async function refreshDuels(context: Context): Promise<void> {
  for (const found of await openDuels(context, context.user)) {
    const duel = !isDeepStrictEqual(withSender(context, found), found) && (await loadDuel(context, found.id));
    // Renewing a challenge would give it another day.
    if (duel) keepDuel(context, withSender(context, duel), duel.touchedAt);
  }
}

function isTheirTurn(reader: Reader, duel: AcceptedDuel): boolean {
  return viewOf(reader, duel).toMove === sideOf(duel, reader.user);
}
