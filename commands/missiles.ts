import { accept, refuse } from '../src/core/result.js';
import {
  type Command,
  commandFor,
  dailyOption,
  named,
  readShot,
  withSquare,
} from '../src/discord/command.js';
import { missiles } from '../src/games/missiles/index.js';
import { SIZE } from '../src/games/missiles/view.js';

export const missilesCommand: Command = {
  game: missiles,

  definition: withSquare(commandFor(missiles), SIZE)
    .addUserOption((option) => named(option, 'opponent'))
    .addBooleanOption(dailyOption),

  read(options) {
    if (!options.opponent) return readShot(options);
    return 'x' in options || 'y' in options
      ? refuse('options.duelAlone')
      : accept({ action: 'challenge', kind: 'duel' });
  },
};
