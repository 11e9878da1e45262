import type { Game } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import { StoreFailure, UnreadableRecord } from '../../store/errors.js';
import type { Services } from '../context/context.js';
import { note, type Send } from '../context/outcome.js';
import type { Request, Unusable } from '../context/request.js';
import { playerSlot } from '../records/player.js';

/** Names the commands that may bring back whatever the control was about. */
export function unknownControl(
  { games, modes }: Services,
  { game, kind = 'ordinary' }: Request | Unusable,
  t: Translate,
): Send {
  const options = kind === 'ordinary' ? ['', modes.daily.option] : [modes[kind].option];
  const commands = game ? options.map((option) => game.id + option) : games.map(({ id }) => id);
  return note(t('trouble.unknown', { commands: t.either(commands.map((command) => `\`/${command}\``)) }));
}

export function unusable(services: Services, request: Unusable, t: Translate): Send {
  return request.refusal ? note(t.phrase(request.refusal)) : unknownControl(services, request, t);
}

/** The button opens the menu, because a double tap could make a move on a board (see `Screen.rows`). */
export function notYourGame(game: Game, t: Translate): Send {
  return note(t('trouble.notYours', { command: `/${game.id}` }), [
    [{ label: t('button.startOwn'), intent: { action: 'menu', value: 'new' }, style: 'success' }],
  ]);
}

export function couldNotShow({ modes }: Services, { game, kind }: Request, t: Translate): Send {
  return note(t('trouble.notShown', { command: `/${game.id}${modes[kind].option}` }));
}

export function faultNote(error: unknown, user: string, t: Translate): Send {
  if (error instanceof UnreadableRecord && error.why === 'damaged' && error.key === playerSlot(user).key) {
    return note(t('trouble.ownDamaged'), [
      [{ label: t('button.afresh'), intent: { action: 'afresh' }, style: 'primary' }],
      [{ label: t('button.delete'), intent: { action: 'delete' } }],
    ]);
  }
  if (error instanceof UnreadableRecord) return note(t(`trouble.${error.why}`));
  if (error instanceof StoreFailure)
    return note(t(error.mayHaveWritten ? 'trouble.unsure' : 'trouble.notSaved'));
  return note(t('trouble.bug'));
}
