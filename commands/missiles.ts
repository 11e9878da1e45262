import { type Command, commandFor, dailyOption } from '../src/bot/command.js';
import { accept, refuse } from '../src/core/result.js';
import { missiles } from '../src/games/missiles/index.js';

export const missilesCommand: Command = {
  game: missiles,

  definition: commandFor(missiles, 'Hit ten hidden buildings with fifty missiles')
    .addIntegerOption((option) =>
      option
        .setName('x')
        .setDescription('Fire at this column, from 0 on the left')
        .setMinValue(0)
        .setMaxValue(7),
    )
    .addIntegerOption((option) =>
      option.setName('y').setDescription('Fire at this row, from 0 at the top').setMinValue(0).setMaxValue(7),
    )
    .addBooleanOption(dailyOption),

  handle(options) {
    const x = options.getInteger('x');
    const y = options.getInteger('y');
    if (x === null && y === null) return accept({ action: 'open' });
    if (x === null || y === null)
      return refuse('A shot needs both x and y, like `/missiles x:3 y:1`. Nothing changed.');
    return accept({ action: 'move', value: `${x},${y}` });
  },
};
