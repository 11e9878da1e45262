import type { Translate } from '../../core/phrase.js';
import { translatorFor } from '../../text/languages.js';
import type { Server } from '../records/server.js';
import { NEW_SERVER, serverSlot } from '../records/server.js';
import type { Context, Reader } from './context.js';
import type { Send } from './outcome.js';
import { note } from './outcome.js';
import type { Origin } from './request.js';

/**
 * The record of the server that the reader is in. Everyone there reads it, so the read is untracked, and a change to it
 * makes nobody's transaction run again.
 */
export async function serverOf({ tx, server }: Pick<Reader, 'tx' | 'server'>): Promise<Server> {
  return (server && (await tx.getUntracked(serverSlot(server)))) || NEW_SERVER;
}

/**
 * Whether the server allows public games only in some other channel. If the bot has been removed from the server, the
 * setting is ignored, because nobody there could change it.
 */
export function isElsewhere({ channel: only }: Server, { installed, channel, parent }: Origin): boolean {
  return Boolean(installed) && only !== undefined && only !== channel && only !== parent;
}

export function isHidden({ hidden }: Server, user: string): boolean {
  return hidden?.includes(user) === true;
}

/** The answer to a player whom the server has hidden, for anything that would show them to others. */
export async function objectionIfHidden(
  { tx, user, t, server: here }: Context,
  server: string | null = here,
): Promise<Send | undefined> {
  return isHidden(await serverOf({ tx, server }), user) ? note(t('server.youAreHidden')) : undefined;
}

/**
 * The refusal to give if the sender may not post in this channel. A duel or a race that `isBegunHere` may be posted
 * again even after the server has moved games to another channel, so that it can finish.
 */
export async function objectionToPosting(context: Context, isBegunHere = false): Promise<Send | undefined> {
  const { request, user, t } = context;
  if (request.forcedPrivate) return note(t('trouble.forcedPrivate'));
  const server = await serverOf(context);
  if (isHidden(server, user)) return note(t('server.youAreHidden'));
  return isBegunHere || !isElsewhere(server, request)
    ? undefined
    : note(t('server.elsewhere', { channel: `<#${server.channel}>` }));
}

/** The language of what is posted for the whole server. */
export async function serverLanguage(reader: Reader, { serverLocale }: Origin): Promise<Translate> {
  const language = (await serverOf(reader)).language ?? serverLocale;
  return language ? translatorFor(language) : reader.t;
}
