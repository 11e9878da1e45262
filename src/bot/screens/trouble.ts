import type { Game } from '../../core/game.js';
import { StoreFailure, UnreadableRecord } from '../../store/errors.js';
import { type MessageAnswer, note } from '../screen.js';

export function unknownControl(games: readonly Game[]): MessageAnswer {
  const commands = games.map(({ id }) => `\`/${id}\``).join(' or ');
  return note(`I don’t know that control, so nothing changed. Type ${commands} to carry on.`);
}

export function notYourGame(game: Game): MessageAnswer {
  return note(`That game is someone else’s. Start your own with \`/${game.id}\`!`, [
    [{ label: 'Start my own', intent: { action: 'open' }, style: 'success' }],
  ]);
}

export const tooManyPresses: MessageAnswer = note(
  'That is more presses than I can queue, so this one did not count. Let the board catch up.',
);

export function couldNotShow(game: Game, daily: boolean): MessageAnswer {
  return note(
    `I couldn’t show that, but your game is safe. Type \`/${game.id}${daily ? ' daily:True' : ''}\` to see where it stands.`,
  );
}

export function faultNote(error: unknown): MessageAnswer {
  if (error instanceof UnreadableRecord) {
    return note(
      error.why === 'newer'
        ? 'Your saved games come from a newer version of this bot, so I can’t read them. They are kept as they are. Please ask the bot’s owner to update it.'
        : 'I can’t read a saved record that this needs, so I have kept it as it is and changed nothing. Please tell the bot’s owner: the log has the details.',
    );
  }
  if (error instanceof StoreFailure && error.mayHaveWritten) {
    return note(
      'I lost touch with my storage, so I can’t tell whether that counted. Open your game again in a moment to see where it stands.',
    );
  }
  if (error instanceof StoreFailure) {
    return note(
      'I couldn’t save that, so it did not count. Your game is safe: please try again in a moment.',
    );
  }
  return note('Something went wrong on my side, and that did not count. Please try again.');
}
