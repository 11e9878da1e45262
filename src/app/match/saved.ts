import type { Day } from '../../core/days.js';
import type { Settings } from '../../core/game.js';
import { UnreadableRecord } from '../../store/errors.js';
import { type Context, markChanged } from '../context.js';
import type { AimKey } from '../pad/aims.js';
import { playerSlot, type SavedMatch } from '../player/record.js';
import { seatOf, updateSeat } from '../player/seat.js';
import { type MatchKind, matchIdFor } from '../request.js';
import { ownSubject } from '../subject.js';
import { isInProgress, type Match, openMatch, type Position, untouched, withoutView } from './match.js';

/** The player's ordinary game or Daily, in progress or finished. By default, the one that the request is about. */
export function matchOf(context: Context, kind: MatchKind = context.request.kind): Match | undefined {
  const seat = seatOf(context);
  const saved = kind === 'daily' ? seat.daily : seat.match;
  return saved && opened(context, saved);
}

/** The finished game with this id, or with none the last one finished, if it is still kept and had a move. */
export function finishedMatch(context: Context, id?: string): Match | undefined {
  const { match, daily, previous, lastFinished = match?.id } = seatOf(context);
  const saved = [match, daily, previous].find((kept) => kept?.id === (id ?? lastFinished));
  const found = saved && opened(context, saved);
  return found && !isInProgress(found) && found.view.turn > 0 ? found : undefined;
}

/** The settings for the player's next game. */
export function settingsOf(context: Context): Settings {
  const { setup, standard } = context.game;
  const settings = setup?.change(seatOf(context).settings ?? standard, {});
  if (settings && !settings.ok) throw damaged(context, `its settings are not valid (${settings.key})`);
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
  context.milestones.push('started');
  return keep(context, opened(context, { ...dealt, ...untouched(context.game) }));
}

export function aimKeyOf({ request, game }: Context, { id, view }: Position): AimKey {
  return { user: request.user, game: game.id, match: id, turn: view.turn };
}

export function keep(context: Context, match: Match): Match {
  const saved = withoutView<SavedMatch>(match);
  context.matches.set(context.game.id + match.id, match);
  markChanged(context, ownSubject(context.game, match.kind, context.request.user));
  updateSeat(context, saved.kind === 'daily' ? { daily: saved } : { match: saved });
  return match;
}

function opened(context: Context, saved: SavedMatch): Match {
  const match = context.matches.get(context.game.id + saved.id) ?? openMatch(context.game, saved);
  if (typeof match === 'string') throw damaged(context, match);
  context.matches.set(context.game.id + match.id, match);
  return match;
}

function damaged({ request }: Context, detail: string): UnreadableRecord {
  return new UnreadableRecord(playerSlot(request.user).key, 'damaged', detail);
}
