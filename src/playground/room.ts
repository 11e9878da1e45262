import { BOT, type Place, type User } from '../stand-in/entities.js';
import type { Outcome } from '../stand-in/interaction.js';
import { canSee } from '../stand-in/messages.js';
import { ScriptedPlayer } from '../stand-in/player.js';
import type { StandIn } from '../stand-in/stand-in.js';
import { parseCommandLine } from './command-line.js';
import type { Channel, Gesture, Reaction } from './protocol.js';

const PLACE = { guildId: '200000000000000001', channelId: '200000000000000002' } satisfies Place;
const USERS: readonly User[] = [
  { id: '200000000000000011', username: 'Player 1' },
  { id: '200000000000000012', username: 'Player 2' },
];
const MESSAGES_SHOWN = 50;

/** One channel on the stand-in, and the two players in it. */
export class Room {
  readonly players: readonly ScriptedPlayer[];

  constructor(readonly discord: StandIn) {
    this.players = USERS.map((user) => new ScriptedPlayer(discord, user, PLACE));
  }

  channelFor({ user }: ScriptedPlayer): Channel {
    const { commands, messages } = this.discord;
    return {
      bot: BOT,
      players: USERS,
      commands: commands.offeredIn(PLACE.guildId),
      messages: messages.visibleTo(user, PLACE.channelId).slice(-MESSAGES_SHOWN),
    };
  }

  async react(player: ScriptedPlayer, gesture: Gesture): Promise<Reaction> {
    try {
      const { kind, modal } = await this.perform(player, gesture);
      return kind === 'failed' ? { problem: 'This interaction failed' } : { modal };
    } catch (error) {
      if (error instanceof RangeError) return { problem: error.message };
      throw error;
    }
  }

  private perform(player: ScriptedPlayer, gesture: Gesture): Promise<Outcome> {
    const { commands, messages } = this.discord;
    if (gesture.kind === 'submit') return player.submit(...gesture.texts);
    if (gesture.kind === 'command')
      return player.command(
        ...parseCommandLine(gesture.line, commands.offeredIn(PLACE.guildId), [...USERS, BOT]),
      );

    const message = messages.get(gesture.message);
    if (!message || !canSee(player.user, message)) throw new RangeError('That message is gone.');
    // The id is the one that the page showed, which may be outdated by now, as on Discord.
    const { customId: custom_id, value } = gesture;
    const data =
      value === undefined
        ? { component_type: 2, custom_id }
        : { component_type: 3, custom_id, values: [value] };
    return player.act('component', data, message);
  }
}
