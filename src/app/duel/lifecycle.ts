import { type DuelView, otherSide, type Side } from '../../core/duel.js';
import { accept, type Result, unwrap } from '../../core/result.js';
import type { Move } from '../../core/view.js';
import type { Context } from '../context/context.js';
import type { Origin } from '../context/request.js';
import {
  type AcceptedDuel,
  botLevelOf,
  type Challenge,
  type Contestant,
  type Duel,
  type DuelResult,
} from './records.js';
import {
  changeDuellist,
  DUEL_LIFE_MS,
  keepDuel,
  keepPair,
  loadDuel,
  loadDuellist,
  loadPair,
  openDuels,
  rulesOf,
} from './saved.js';

/** An accepted duel, with the view that its moves lead to. */
export interface ReplayedDuel {
  readonly duel: AcceptedDuel;
  readonly view: DuelView;
}

/**
 * Saves a duel that is new or has just been accepted. It is added to each player's list, and becomes the pair's current
 * duel.
 */
export async function keepAndList<D extends Duel>(context: Context, duel: D): Promise<D> {
  const { now } = context;
  const [challenger, opponent] = duel.players;
  await loadDuel(context, duel.id);
  const ids = opponent ? [challenger.id, opponent.id] : [challenger.id];
  for (const id of ids.filter((one) => !botLevelOf({ id: one }))) {
    const others = await stillStored(context, id, duel.id);
    const open = (await openDuels(context, id)).map((one) => one.id);
    await changeDuellist(context, id, ({ rivals, stats }) => ({
      open: [...new Set([...open, duel.id])],
      duels: [...others, { id: duel.id, at: now }],
      ...(duel.phase === 'playing' && {
        rivals: [...new Set([...rivals, ...ids.filter((one) => one !== id)])],
        stats: stats ?? {},
      }),
    }));
  }
  if (opponent) {
    const pair = await loadPair(context, challenger.id, opponent.id);
    keepPair(context, challenger.id, opponent.id, { ...pair, duel: duel.id }, duel.phase === 'playing');
  }
  return keepDuel(context, duel);
}

/** Deals the board and draws who opens. If that is a bot, it moves at once. */
export async function begin(context: Context, offer: Challenge, opponent: Contestant): Promise<AcceptedDuel> {
  const { request, world, now } = context;
  const rules = rulesOf(context);
  const random = world.random();
  const deal = rules.deal(random);
  const opener = offer.opener ?? (random(2) === 0 ? 0 : 1);
  const aim = rules.pad.initialAim;
  context.effects.milestones.push('started');
  const { swapsSides, ...agreed } = offer;
  const [asker, answerer] = [
    { ...offer.players[0], aim },
    { ...opponent, aim },
  ];
  const duel = await keepAndList<AcceptedDuel>(context, {
    ...agreed,
    phase: 'playing',
    players: swapsSides ? [answerer, asker] : [asker, answerer],
    opener,
    deal,
    moves: [],
    waitingSince: now,
    ...whereabouts(request, offer),
  });
  return advanceDuel(context, { duel, view: rules.opening(deal, opener) });
}

/**
 * Where a duel is being played, going by a press on its public message. A duel that was stored without a home gets this
 * place as its home.
 */
export function whereabouts(
  { message, server, channel }: Origin,
  { home }: Duel,
): Pick<AcceptedDuel, 'home' | 'channel'> {
  return message?.isPrivate ? {} : { home: home ?? server ?? channel, channel };
}

/** Makes a move for the side whose turn it is. Nothing is saved until `advanceDuel` is called. */
export function makeMove(context: Context, { duel, view }: ReplayedDuel, move: Move): Result<ReplayedDuel> {
  const next = rulesOf(context).play(duel.deal, view, move);
  if (!next.ok) return next;
  const moves = [...duel.moves, move];
  context.replays.set(moves, next.value);
  const nudge = next.value.toMove === view.toMove ? duel.nudge : undefined;
  return accept({ duel: { ...duel, moves, waitingSince: context.now, nudge }, view: next.value });
}

/** Saves a duel after a move. It ends the duel if that move won, and otherwise lets a bot reply. */
export async function advanceDuel(context: Context, replayed: ReplayedDuel): Promise<AcceptedDuel> {
  const { duel, view } = replayed;
  const winner = rulesOf(context).winner(view);
  if (winner !== undefined) return finish(context, duel, winner, 'hits');
  const level = botLevelOf(duel.players[view.toMove]);
  if (!level) return keepDuel(context, duel);
  const move = rulesOf(context).botMove(level, view, context.world.random());
  return advanceDuel(context, unwrap(makeMove(context, replayed, move)));
}

/** Ends a duel. It, both players' stats and the pair's record are written together or not at all. */
export async function finish(
  context: Context,
  duel: AcceptedDuel,
  winner: Side,
  how: DuelResult['how'],
): Promise<AcceptedDuel> {
  if (how === 'resigned' && duel.moves.length === 0)
    return keepDuel(context, { ...duel, phase: 'over', result: { winner, how: 'void' } });
  const { players } = duel;
  const [first, second] = [players[0].id, players[1].id];
  const pair = await loadPair(context, first, second);
  const wins = { ...pair.wins, [players[winner].id]: (pair.wins[players[winner].id] ?? 0) + 1 };
  keepPair(context, first, second, { ...pair, wins });

  for (const side of [0, 1] as const) {
    if (botLevelOf(players[side])) continue;
    const opposition = botLevelOf(players[otherSide(side)]) ?? 'people';
    await changeDuellist(context, players[side].id, ({ stats }) => {
      const { played = 0, won = 0 } = stats?.[opposition] ?? {};
      return {
        stats: { ...stats, [opposition]: { played: played + 1, won: won + Number(side === winner) } },
      };
    });
  }
  context.effects.milestones.push(winner === 0 ? 'won' : 'lost');
  const record = [wins[first] ?? 0, wins[second] ?? 0] as const;
  return keepDuel(context, { ...duel, phase: 'over', result: { winner, how, record } });
}

/** A player's list of duels, without the duel `except` and without those that have expired. */
async function stillStored(
  context: Context,
  user: string,
  except: string,
): Promise<{ id: string; at: number }[]> {
  const kept = [];
  for (const entry of (await loadDuellist(context, user)).duels) {
    const isRecent = context.now - entry.at < DUEL_LIFE_MS;
    if (entry.id !== except && (isRecent || (await loadDuel(context, entry.id)))) kept.push(entry);
  }
  return kept;
}
