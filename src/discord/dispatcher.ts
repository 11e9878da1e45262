import { type APIInteraction, InteractionType, type REST } from 'discord.js';
import type { App } from '../app/app.js';
import type { Request, Unusable } from '../app/context/request.js';
import type { Meter } from '../app/host/meter.js';
import type { Clock } from '../util/clock.js';
import type { Log } from '../util/log.js';
import type { Command } from './command.js';
import { LiveMessages } from './live-messages.js';
import { type Packet, readPacket } from './read-packet.js';
import { InteractionResponder } from './responder.js';
import { lacksTurn, stampOf } from './row-ids.js';
import { SecondCopy } from './second-copy.js';
import { Webhook } from './webhook.js';

export interface Wiring {
  readonly commands: readonly Command[];
  readonly app: App;
  readonly clock: Clock;
  readonly log: Log;
  readonly meter?: Meter;
}

/** Takes each interaction to the app, and its answer back to Discord. */
export class Dispatcher {
  private readonly live: LiveMessages;
  private readonly secondCopy = new SecondCopy();
  private readonly inHand = new Set<Promise<void>>();

  private hasMissedTurn = false;

  constructor(private readonly wiring: Wiring) {
    this.live = new LiveMessages((showing, place) => wiring.app.redraw(showing, place), wiring.log);
  }

  dispatch(interaction: APIInteraction, rest: REST): void {
    this.reading(interaction, (packet, read) => {
      const handling = this.handle(read, this.responderTo(packet, read, rest))
        .catch((err) => this.wiring.log.error({ err }, 'An interaction could not be answered'))
        .then(() => void this.inHand.delete(handling));
      this.inHand.add(handling);
    });
  }

  /** Tells the app of an interaction that will not be played. */
  drop(interaction: APIInteraction): void {
    this.reading(interaction, (_, read) => this.wiring.app.drop(read));
  }

  /** Resolves when every interaction received so far has been answered, and its redraws are done. */
  async drain(): Promise<void> {
    await Promise.all(this.inHand);
    await this.live.stop();
  }

  private reading(packet: APIInteraction, use: (packet: Packet, read: Request | Unusable) => void): void {
    if (
      packet.type === InteractionType.Ping ||
      packet.type === InteractionType.ApplicationCommandAutocomplete
    )
      return;
    const { commands, log } = this.wiring;
    try {
      const read = readPacket(packet, commands);
      if (read.action === 'row' && !this.hasMissedTurn && lacksTurn(packet.message)) {
        this.hasMissedTurn = true;
        log.warn(
          'A press came without its rows’ ids, so its board’s turn is unknown. A move that might be outdated is refused',
        );
      }
      use(packet, read);
    } catch (err) {
      log.error({ err }, 'An interaction could not be read');
    }
  }

  private responderTo(
    { token, application_id, message }: Packet,
    origin: Request | Unusable,
    rest: REST,
  ): InteractionResponder {
    const { app, log, meter } = this.wiring;
    return new InteractionResponder(this.live, {
      origin,
      token,
      webhook: new Webhook(rest, application_id, token),
      stamp: stampOf(message),
      game: origin.game?.id ?? '',
      expectsPrivate: origin.action !== undefined && app.answersPrivately(origin),
      onError: (err) => {
        log.warn({ err, user: origin.user }, 'Discord did not take an answer');
        this.secondCopy.observe(err, log);
        meter?.error('discord');
      },
    });
  }

  private async handle(read: Request | Unusable, responder: InteractionResponder): Promise<void> {
    const { app, meter } = this.wiring;
    const arrived = performance.now();
    await app.handle(read, responder);
    meter?.press(
      read.action ? read.game.id : 'unknown',
      read.action ?? 'other',
      (performance.now() - arrived) / 1000,
    );
    responder.finish();
  }
}
