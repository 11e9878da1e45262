import type { Game } from '../../core/game.js';
import type { Request } from '../context/request.js';
import { act } from '../press/act.js';
import type { Dependencies } from '../press/dependencies.js';
import { playerSlot } from '../records/player.js';
import { erasePlayer } from './actions.js';

/** How much of each kind of thing was deleted, for the operator to read. */
export type Forgotten = Record<string, number>;

/**
 * Deletes a player for the operator, as Delete my data would. A restore passes the time of the deletion that it is
 * repeating: a record that began after that belongs to someone who came back, and stays. Resolves to nothing if
 * nothing was deleted.
 */
export async function forgetPlayer(
  deps: Dependencies,
  user: string,
  deletedAt = Infinity,
): Promise<Forgotten | undefined> {
  const [game] = deps.services.games as [Game];
  const request: Request = {
    id: '',
    user,
    owner: user,
    name: '',
    server: null,
    channel: '',
    action: 'erase',
    game,
    kind: 'ordinary',
  };
  let found: Forgotten | undefined;
  await act(deps, request, async (context) => {
    const since = context.tx.current(playerSlot(user))?.since ?? 0;
    found = since > deletedAt ? undefined : await erasePlayer(context);
    return [];
  });
  const { removed, failure } = await deps.withdrawals.finish();
  if (failure) throw failure;
  return found && { ...found, 'leaderboard results': removed };
}
