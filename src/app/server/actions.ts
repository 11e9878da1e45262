import { DATES_APART } from '../../core/days.js';
import { LANGUAGES } from '../../text/languages.js';
import type { Context, Handler, Mode } from '../context/context.js';
import { multiplayerModes } from '../context/context.js';
import { isElsewhere, serverOf } from '../context/house-rules.js';
import type { Send } from '../context/outcome.js';
import { note, noteInPlace, post } from '../context/outcome.js';
import type { Request } from '../context/request.js';
import type { Results } from '../records/results.js';
import { resultsSlot } from '../records/results.js';
import type { Server } from '../records/server.js';
import { changeServer, loadServer, revised, withoutReminder } from '../records/server.js';
import { monthsStored, titlesSlot } from '../records/titles.js';
import { scheduleReset } from '../results/pending.js';
import type { PanelAction } from '../screen/intent.js';
import { pageAskedBy } from '../screen/language-select.js';
import { launcherReport, panelReport, resetRows, tagOfServer } from './panel.js';

const MOST_HIDDEN = 100;

export const SERVER_ACTIONS: Readonly<Record<PanelAction, Handler>> = {
  panel: forModerators(showPanel),
  launcher: forModerators(postLauncher),
  hide: forModerators(hide),
  unhide: forModerators(unhide),
  // Each control names the state that it sets, so a double click does not switch back.
  recaps: forManagers((context) => set(context, 'recaps', context.request.value === 'on')),
  channel: forManagers((context) => {
    const { value, parent, channel } = context.request;
    return set(context, 'channel', value === 'here' ? (parent ?? channel) : undefined);
  }),
  serverlanguage: forManagers((context) => {
    const { value } = context.request;
    if (pageAskedBy(value) !== undefined) return showPanel(context);
    return set(
      context,
      'language',
      LANGUAGES.find((code) => code === value),
    );
  }),
  reset: forManagers(({ request, t }) => ({
    ...note(t('server.resetAsk'), resetRows(request, t)),
    place: 'here',
  })),
  wipe: forManagers(reset),
};

export const SERVER_REPORTS: Mode['reports'] = { panel: panelReport, launcher: launcherReport };

function forModerators(handler: Handler): Handler {
  return guarded(handler, ({ manager, timesOut }) => manager || timesOut, 'server.needsModerator');
}

function forManagers(handler: Handler): Handler {
  return guarded(handler, ({ manager }) => manager, 'server.needsManager');
}

/** Discord sends a member's permissions with every press, so a panel from before they were lost does nothing. */
function guarded(
  handler: Handler,
  may: (request: Request) => boolean | undefined,
  key: 'server.needsModerator' | 'server.needsManager',
): Handler {
  return (context) => {
    const { request, t } = context;
    if (!request.server || !request.installed) return note(t('server.notInstalled'));
    if (request.match !== undefined && request.match !== tagOfServer(request))
      return note(t('server.otherServer'));
    return may(request) ? handler(context) : note(t(key));
  };
}

function showPanel({ request }: Context): Send {
  return { show: { report: 'panel' }, place: request.message?.isPrivate ? 'here' : 'private' };
}

async function postLauncher(context: Context): Promise<Send> {
  const { request, t } = context;
  const server = await serverOf(context);
  return isElsewhere(server, request)
    ? note(t('server.elsewhere', { channel: `<#${server.channel}>` }))
    : post({ report: 'launcher' });
}

async function set<Name extends 'recaps' | 'channel' | 'language'>(
  context: Context,
  name: Name,
  value: Server[Name],
): Promise<Send> {
  await change(context, name, `${value ?? 'default'}`, () => ({ [name]: value }));
  return showPanel(context);
}

async function hide(context: Context): Promise<Send> {
  const { value: user = '', named } = context.request;
  if (named && named.is !== 'person') return note(context.t('server.notABot'));
  const { hidden = [] } = await loadServer(context.tx, context.server ?? '');
  if (hidden.includes(user) || !/^\d{1,20}$/.test(user)) return showPanel(context);
  if (hidden.length >= MOST_HIDDEN) return note(context.t('server.full', { n: MOST_HIDDEN }));
  await change(context, 'hide', user, (server) => ({
    ...revised(server),
    hidden: [...hidden, user],
    ...withoutReminder(server, user),
  }));
  return afterHiding(context, user);
}

async function unhide(context: Context): Promise<Send> {
  const { value: user = '' } = context.request;
  const { hidden = [] } = await loadServer(context.tx, context.server ?? '');
  if (!hidden.includes(user)) return showPanel(context);
  if (user === context.user && !context.request.manager) return note(context.t('server.needsManager'));
  await change(context, 'show', user, (server) => ({
    ...revised(server),
    hidden: hidden.filter((id) => id !== user),
  }));
  return afterHiding(context, user);
}

/** After a hiding or a showing: has last month's titles worked out again, and the messages that name the player redrawn. */
async function afterHiding(context: Context, user: string): Promise<Send> {
  context.effects.refreshesTitles = true;
  for (const game of context.games)
    for (const { subjectsNaming } of multiplayerModes(context))
      context.effects.changed.push(...((await subjectsNaming?.({ ...context, game }, user)) ?? []));
  return showPanel(context);
}

/**
 * Empties today's tables and hides the earlier ones, in one transaction. `Withdrawals` then erases those, a day at a
 * time.
 */
async function reset(context: Context): Promise<Send> {
  const { tx, today, now, t } = context;
  const [server, games] = [context.server ?? '', context.games.map(({ id }) => id)];
  await change(context, 'reset', undefined, (found) => ({
    ...revised(found),
    resetAt: now,
    firstDay: today,
    streak: undefined,
  }));
  for (const game of games)
    for (let day = today; day <= today + DATES_APART; day++)
      tx.amend<Results | undefined>({ slot: resultsSlot(game, server, day), change: () => undefined });
  for (const month of monthsStored(today)) {
    const slot = titlesSlot(server, month);
    if (await tx.get(slot)) tx.set(slot, undefined);
  }
  scheduleReset(context, { server, games, day: today });
  return noteInPlace(t('server.resetDone'));
}

async function change(
  context: Context,
  name: string,
  value: string | undefined,
  changes: (server: Server) => Partial<Server>,
): Promise<void> {
  const { tx, server, today, effects } = context;
  effects.moderation = { change: name, value };
  await changeServer(tx, server ?? '', today, changes);
}
