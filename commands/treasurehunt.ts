import { type Command, commandFor, dailyOption } from '../src/bot/command.js';
import { packSettings } from '../src/bot/custom-id.js';
import { accept, refuse } from '../src/core/result.js';
import { treasureHunt } from '../src/games/treasure-hunt/index.js';
import { LAYOUTS, MIN_CHESTS, STANDARD } from '../src/games/treasure-hunt/settings.js';

export const treasureHuntCommand: Command = {
  game: treasureHunt,

  definition: commandFor(treasureHunt, 'Find 100 coins in hidden chests, and dodge the bandits')
    .addStringOption((option) =>
      option.setName('move').setDescription('Move in your game, like: 3 up 2 right').setMaxLength(100),
    )
    .addIntegerOption((option) =>
      option
        .setName('size')
        .setDescription('Start a game on this grid')
        .addChoices(LAYOUTS.map(({ size }) => ({ name: `${size}×${size}`, value: size }))),
    )
    .addIntegerOption((option) =>
      option.setName('chests').setDescription('Start a game with this many chests').setMinValue(MIN_CHESTS),
    )
    .addIntegerOption((option) =>
      option.setName('bandits').setDescription('Start a game with this many bandits').setMinValue(0),
    )
    .addBooleanOption(dailyOption),

  handle(options) {
    const move = options.getString('move');
    const given = Object.keys(STANDARD).filter((name) => options.getInteger(name) !== null);
    if (given.length === 0)
      return accept(move === null ? { action: 'open' } : { action: 'move', value: move });
    if (move !== null)
      return refuse('Either make a `move` or start a new game, not both at once. Nothing changed.');
    const settings = Object.fromEntries(given.map((name) => [name, options.getInteger(name, true)]));
    return accept({ action: 'start', value: packSettings(settings) });
  },
};
