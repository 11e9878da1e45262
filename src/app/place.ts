import type { Context } from './context.js';
import { playerOf } from './player/seat.js';
import type { MessageAnswer, Screen } from './screen.js';

/** Puts a screen in place of the message that was pressed, or posts it for a command. A Daily never goes public. */
export function here(context: Context, screen: Screen): MessageAnswer {
  const { kind, message } = context.request;
  return placed(kind === 'daily' && !message?.isPrivate ? 'private' : 'here', context, screen);
}

export function privately(context: Context, screen: Screen): MessageAnswer {
  return placed('private', context, screen);
}

export function publicly(context: Context, screen: Screen): MessageAnswer {
  return placed('public', context, screen);
}

function placed(place: MessageAnswer['place'], context: Context, screen: Screen): MessageAnswer {
  return { place, screen, textBoard: playerOf(context).textBoard };
}
