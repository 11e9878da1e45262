import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import type { Receipt } from '../app/press/responder.js';
import { NotSent } from './http.js';

const {
  InteractionHasAlreadyBeenAcknowledged,
  InvalidWebhookToken,
  UnknownInteraction,
  UnknownMessage,
  UnknownWebhook,
} = RESTJSONErrorCodes;

/** What became of a message whose request failed. It may have been shown, unless Discord refused it or it never left. */
export function receiptFor(error: unknown): Receipt {
  if (error instanceof NotSent) return 'refused';
  if (error instanceof RateLimitError) return 'expired';
  if (!(error instanceof DiscordAPIError)) return 'unsure';
  // The callback was taken but its response was lost, so it was sent again.
  if (error.code === InteractionHasAlreadyBeenAcknowledged) return 'taken';
  return hasCode(error, UnknownInteraction, UnknownWebhook, InvalidWebhookToken) ? 'expired' : 'refused';
}

export function mayHaveShown(error: unknown): boolean {
  return ['taken', 'unsure'].includes(receiptFor(error));
}

/** Whether a message is gone, or its token has run out. Any other refusal may pass. */
export function isOutOfReach(error: unknown): boolean {
  return hasCode(error, UnknownMessage, UnknownWebhook, InvalidWebhookToken);
}

/** A token has no webhook until its callback has been taken. */
export function hasNoCallback(error: unknown): boolean {
  return hasCode(error, UnknownWebhook);
}

function hasCode(error: unknown, ...codes: readonly unknown[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(error.code);
}
