import type { Context } from '../context.js';
import { unlessDamaged } from '../damage.js';
import { note, type Reply } from '../screen.js';
import { type AcceptedDuel, botLevelOf, hasBegun, sideOf } from './records.js';
import { type DuelContext, keepDuel, loadDuel, openDuels, viewOf, withSender } from './saved.js';
import { ifPublic, repost } from './show.js';

/** As many as a select holds. */
const MOST_LISTED = 25;

/** The sender's duels in this game that are being played. */
export async function runningDuels(context: Context): Promise<AcceptedDuel[]> {
  return context.game.duel ? (await openDuels(context, context.request.user)).filter(hasBegun) : [];
}

export async function hasTurnHere(context: Context): Promise<boolean> {
  const { game, request } = context;
  const rules = game.duel;
  return (await runningDuels(context)).some(
    (duel) =>
      rules &&
      (duel.channel ?? request.channel) === request.channel &&
      isTheirTurn({ ...context, rules }, duel),
  );
}

/** My duels, on the menu. It is a select, which a second tap only opens. */
export async function listDuels(context: DuelContext): Promise<Reply> {
  const { request, t } = context;
  const options = (await runningDuels(context)).slice(-MOST_LISTED).map((duel) => {
    const rival = duel.players[sideOf(duel, request.user) === 0 ? 1 : 0];
    const level = botLevelOf(rival);
    const name = level ? t(`duel.bot.${level}`) : rival.name;
    const label = t(isTheirTurn(context, duel) ? 'duel.listed.yours' : 'duel.listed.theirs', { name });
    return { label, value: duel.id, chosen: false };
  });
  if (options.length === 0) return note(t('duel.noneRunning'));
  return note(t('duel.pick'), [
    { placeholder: t('duel.stats'), intent: { action: 'resume', kind: 'duel' }, options },
  ]);
}

export function resume(context: DuelContext): Reply | Promise<Reply> {
  return ifPublic(context, async () => {
    const duel = await loadDuel(context, context.request.value);
    if (!duel || sideOf(duel, context.request.user) === undefined) return note(context.t('duel.gone'));
    return { ...repost(context, duel), clearsNotes: true };
  });
}

/** Brings a change of the sender's style of board, or of their language, to their duels in every game. */
export async function refreshDuels(context: Context): Promise<void> {
  for (const game of context.games.filter(({ duel }) => duel)) {
    const inGame = { ...context, game };
    for (const { id } of await openDuels(inGame, context.request.user)) {
      const duel = await loadDuel(inGame, id);
      // Renewing a challenge would give it another day.
      if (duel) keepDuel(inGame, withSender(inGame, duel), duel.touchedAt);
    }
  }
}

function isTheirTurn(context: DuelContext, duel: AcceptedDuel): boolean {
  return (
    unlessDamaged(context.log, () => viewOf(context, duel).toMove === sideOf(duel, context.request.user)) ??
    false
  );
}
