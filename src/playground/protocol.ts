import type { RegisteredCommand } from '../stand-in/command-registry.js';
import type { User } from '../stand-in/entities.js';
import type { Modal } from '../stand-in/limits.js';
import type { Message } from '../stand-in/messages.js';

/** What `GET /events` sends whenever the channel changes, as one player sees it. */
export interface Channel {
  readonly bot: User;
  readonly players: readonly User[];
  readonly commands: readonly RegisteredCommand[];
  readonly messages: readonly Message[];
}

/** The body of `POST /act`. */
export type Gesture =
  | { readonly kind: 'command'; readonly line: string }
  | { readonly kind: 'press'; readonly message: string; readonly customId: string; readonly value?: string }
  | { readonly kind: 'submit'; readonly texts: readonly string[] };

/** The reply to a gesture. The bot's messages come as events. */
export interface Reaction {
  readonly modal?: Modal;
  readonly problem?: string;
}
