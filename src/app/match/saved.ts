import type { Day } from '../../core/days.js';
import type { Settings } from '../../core/game.js';
import { UnreadableRecord } from '../../store/errors.js';
import type { AimKey } from '../context/aims.js';
import { type Context, markChanged, ownSubject, type Reader, replayed } from '../context/context.js';
import { matchIdFor } from '../context/request.js';
import { seatOf, updateSeat } from '../context/seat.js';
import { playerSlot, type SavedMatch } from '../records/player.js';
import type { MatchKind } from '../screen/intent.js';
import {
  isInProgress,
  isRevealDue,
  type Match,
  openMatch,
  type Position,
  untouched,
  withoutView,
} from './match.js';

/**
 * The player's ordinary game or Daily, in progress or finished. By default it is the kind that the request is about.
 */
export function matchOf(reader: Reader, kind: MatchKind = reader.kind): Match | undefined {
  const seat = seatOf(reader);
  const saved = kind === 'daily' ? seat.daily : seat.match;
  return saved && opened(reader, saved);
}

/**
 * A finished game that Review can show: the one with this id, or else the one finished last. Only the latest few are
 * kept, and a game with no moves has nothing to review.
 */
export function finishedMatch(reader: Reader, id?: string): Match | undefined {
  const { match, daily, previous, lastFinished } = seatOf(reader);
  const saved = [match, daily, previous].find((kept) => kept?.id === (id ?? lastFinished));
  const found = saved && opened(reader, saved);
  return found && !isInProgress(found) && (found.view.turn > 0 || isRevealDue(found, reader.today))
    ? found
    : undefined;
}

/** The settings for the player's next game. */
export function settingsOf(reader: Reader): Settings {
  const { setup, standard } = reader.game;
  const settings = setup?.change(seatOf(reader).settings ?? standard, {});
  if (settings && !settings.ok) throw damaged(reader, `its settings are not valid (${settings.key})`);
  return settings?.value ?? standard;
}

/** Deals an ordinary game in place of the last one. */
export function deal(context: Context, settings: Settings): Match {
  const { game, request, world } = context;
  updateSeat(context, { settings, settingsChosenOn: undefined });
  const id = matchIdFor(request);
  return begin(context, { kind: 'ordinary', id, settings, deal: game.deal(world.random(), settings) });
}

/** Starts a dealt game. The one that it replaces is kept for Review, if it was the last to be finished. */
export function begin(
  context: Context,
  dealt: Pick<SavedMatch, 'id' | 'settings' | 'deal'> & ({ kind: 'ordinary' } | { kind: 'daily'; day: Day }),
): Match {
  const last = finishedMatch(context);
  if (last?.kind === dealt.kind)
    updateSeat(context, { lastFinished: last.id, previous: withoutView<SavedMatch>(last) });
  context.effects.milestones.push('started');
  return keep(context, opened(context, { ...dealt, ...untouched(context.game) }));
}

export function aimKeyOf({ user, game }: Reader, { id, view }: Position): AimKey {
  return { user, game: game.id, match: id, moves: view.turn };
}

export function keep(context: Context, match: Match): Match {
  const saved = withoutView<SavedMatch>(match);
  context.replays.set(saved, match);
  markChanged(context, ownSubject(context, match.kind));
  updateSeat(context, saved.kind === 'daily' ? { daily: saved } : { match: saved });
  return match;
}

function opened(reader: Reader, saved: SavedMatch): Match {
  const match = replayed(reader, saved, () => openMatch(reader.game, saved));
  if (typeof match === 'string') throw damaged(reader, match);
  return match;
}

function damaged({ user }: Reader, detail: string): UnreadableRecord {
  return new UnreadableRecord(playerSlot(user).key, 'damaged', detail);
}
