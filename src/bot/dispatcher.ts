import type { Game } from '../core/game.js';
import { within } from '../deadline.js';
import type { Log } from '../log.js';
import type { Store } from '../store/store.js';
import { perform } from './actions/index.js';
import type { Command } from './command.js';
import { ANYONE, writeCustomId } from './custom-id.js';
import { PlayerQueues } from './queue.js';
import { type GameInteraction, readInteraction } from './read-interaction.js';
import type { Addresser } from './render.js';
import { canStillAnswer, Responder } from './responder.js';
import type { Answer } from './screen.js';
import { couldNotShow, faultNote } from './screens/trouble.js';
import type { World } from './world.js';

/** A player's next press waits this long at most for the last answer to land, so that they land in order. */
const ORDERING_WAIT_MS = 1000;

export interface Services {
  readonly commands: readonly Command[];
  readonly store: Store;
  readonly world: World;
  readonly log: Log;
}

/** Takes each interaction through reading, the player's queue and the store, to exactly one answer. */
export class Dispatcher {
  private readonly queues = new PlayerQueues();
  private readonly inHand = new Set<Promise<void>>();

  constructor(private readonly services: Services) {}

  dispatch(interaction: GameInteraction): void {
    const handling = this.handle(interaction).then(() => void this.inHand.delete(handling));
    this.inHand.add(handling);
  }

  /** Resolves when every interaction received so far has been answered. */
  async drain(): Promise<void> {
    await Promise.all(this.inHand);
  }

  private async handle(interaction: GameInteraction): Promise<void> {
    const { commands, store, world, log } = this.services;
    const user = interaction.user.id;
    const responder = new Responder(interaction);
    const send = async (answer: Answer, game?: Game) => {
      const address: Addresser = (intent, forAnyone) =>
        writeCustomId(game?.id ?? '', forAnyone ? ANYONE : user, intent);
      try {
        await responder.send(answer, address);
      } catch (err) {
        log.warn({ err, user }, 'Discord did not take an answer');
        if (game && canStillAnswer(err)) await responder.send(couldNotShow(game), address).catch(() => {});
      }
    };

    try {
      const reading = readInteraction(interaction, commands);
      if ('answer' in reading) return await send(reading.answer, reading.game);
      responder.expectsPrivate = reading.daily;
      const { sending } = await this.queues.run(user, async () => {
        const sending = send(await perform(reading, store, world), reading.game);
        await within(ORDERING_WAIT_MS, sending, () => {});
        return { sending };
      });
      await sending;
    } catch (err) {
      log.error({ err, user }, 'A press failed');
      await send(faultNote(err));
    }
  }
}
