import type { Log } from '../log.js';
import { StoreFailure, UnreadableRecord } from '../store/errors.js';
import type { Store } from '../store/store.js';
import { perform } from './actions/index.js';
import type { Command } from './command.js';
import { ANYONE, writeCustomId } from './custom-id.js';
import { EditOrder } from './edit-order.js';
import type { Meter } from './meter.js';
import { PlayerQueues } from './queue.js';
import { type GameInteraction, type Reading, readInteraction } from './read-interaction.js';
import type { Addresser } from './render.js';
import { canStillAnswer, Responder } from './responder.js';
import type { Answer } from './screen.js';
import { couldNotShow, faultNote, tooManyPresses } from './screens/trouble.js';
import type { Request } from './session.js';
import type { World } from './world.js';

export interface Services {
  readonly commands: readonly Command[];
  readonly store: Store;
  readonly world: World;
  readonly log: Log;
  readonly meter?: Meter;
}

/** Takes each interaction through reading, the player's queue and the store, to exactly one answer. */
export class Dispatcher {
  private readonly queues = new PlayerQueues();
  private readonly order = new EditOrder();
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
    const arrived = performance.now();
    const user = interaction.user.id;
    const responder = new Responder(interaction, this.order);
    let reading: Reading | undefined;
    let answer: Answer;
    try {
      reading = readInteraction(interaction, this.services.commands);
      responder.expectsPrivate = isDaily(reading);
      answer = 'answer' in reading ? reading.answer : await this.enqueue(reading);
    } catch (error) {
      answer = this.explain(error, user);
    }
    await this.deliver(responder, answer, user, reading);
    const action = reading && 'action' in reading ? reading.action : 'other';
    this.services.meter?.press(reading?.game?.id ?? 'unknown', action, (performance.now() - arrived) / 1000);
  }

  private async enqueue(request: Request): Promise<Answer> {
    const { store, world, meter } = this.services;
    if (this.queues.isFull(request.user)) {
      meter?.error('flood');
      return tooManyPresses;
    }
    const { answer, milestones } = await this.queues.run(request.user, () => perform(request, store, world));
    for (const milestone of milestones) meter?.milestone(request.game.id, milestone);
    return answer;
  }

  private explain(err: unknown, user: string): Answer {
    const { log, meter } = this.services;
    log.error({ err, user }, 'A press failed');
    meter?.error(err instanceof StoreFailure ? 'store' : err instanceof UnreadableRecord ? 'record' : 'bug');
    return faultNote(err);
  }

  private async deliver(
    responder: Responder,
    answer: Answer,
    user: string,
    reading?: Reading,
  ): Promise<void> {
    const game = reading?.game;
    const address: Addresser = (intent, forAnyone) =>
      writeCustomId(game?.id ?? '', forAnyone ? ANYONE : user, intent);
    try {
      await responder.send(answer, address);
    } catch (err) {
      this.services.log.warn({ err, user }, 'Discord did not take an answer');
      this.services.meter?.error('discord');
      if (game && canStillAnswer(err))
        await responder.send(couldNotShow(game, isDaily(reading)), address).catch(() => {});
    }
  }
}

function isDaily(reading?: Reading): boolean {
  return reading !== undefined && 'daily' in reading && reading.daily;
}
