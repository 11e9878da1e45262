import { accept, refuse } from '../src/core/result.js';
import { type Command, commandFor, dailyOption, named } from '../src/discord/command.js';
import { missiles } from '../src/games/missiles/index.js';

export const missilesCommand: Command = {
  game: missiles,

  definition: commandFor(missiles)
    .addIntegerOption((option) => named(option, 'x').setMinValue(0).setMaxValue(7))
    .addIntegerOption((option) => named(option, 'y').setMinValue(0).setMaxValue(7))
    .addUserOption((option) => named(option, 'opponent'))
    .addBooleanOption(dailyOption),

  read({ x, y, opponent }) {
    if (x === undefined && y === undefined)
      return accept(opponent ? { action: 'challenge', kind: 'duel' } : { action: 'open' });
    if (opponent) return refuse('options.duelAlone');
    if (x === undefined || y === undefined) return refuse('options.needsBoth');
    return accept({ action: 'move', value: `${x},${y}` });
  },
};
