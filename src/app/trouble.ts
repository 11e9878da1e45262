import type { Game } from '../core/game.js';
import type { Translate } from '../core/phrase.js';
import { StoreFailure, UnreadableRecord } from '../store/errors.js';
import { playerSlot } from './player/record.js';
import { type MessageAnswer, note } from './screen.js';

export function unknownControl(games: readonly Game[], t: Translate): MessageAnswer {
  return note(t('trouble.unknown', { commands: t.either(games.map(({ id }) => `\`/${id}\``)) }));
}

/** The button opens the menu and not a board, to keep the second-tap rule (see `Screen.rows`). */
export function notYourGame(game: Game, t: Translate): MessageAnswer {
  return note(t('trouble.notYours', { command: `/${game.id}` }), [
    [{ label: t('button.startOwn'), intent: { action: 'menu', value: 'new' }, style: 'success' }],
  ]);
}

export function couldNotShow(game: Game, option: string, t: Translate): MessageAnswer {
  return note(t('trouble.notShown', { command: `/${game.id}${option}` }));
}

export function faultNote(error: unknown, user: string, t: Translate): MessageAnswer {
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
