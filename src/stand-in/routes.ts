import { errors } from './api-error.js';
import type { Application } from './application.js';
import { type CommandRegistry, withoutLocalizations } from './command-registry.js';
import { APPLICATION_ID, type Place } from './entities.js';
import type { Gateway } from './gateway.js';
import type { Interaction } from './interaction.js';
import { checkMessage } from './limits.js';
import { type Message, type Messages, messagePayload } from './messages.js';
import type { Route } from './rest.js';

/** What the routes read and change. */
interface Backend {
  readonly application: Application;
  readonly commands: CommandRegistry;
  readonly messages: Messages;
  readonly gateway: Gateway;
  readonly gatewayUrl: string;
  readonly options: { readonly places?: readonly Place[]; readonly shards?: number };
  interactionWith(token: string): Interaction | undefined;
}

/** The part of Discord's REST API that a game bot uses. */
export function routesOf(discord: Backend): Route[] {
  const { commands, messages, options } = discord;
  const commandsPath = `/applications/${APPLICATION_ID}(?:/guilds/:id)?/commands`;
  const webhookPath = `/webhooks/${APPLICATION_ID}/:token`;

  const joined = (guildId?: string) => {
    if (guildId && !options.places?.some((place) => place.guildId === guildId)) throw errors.missingAccess();
    return guildId;
  };
  const webhook = (token: string) => {
    const interaction = discord.interactionWith(token);
    if (!interaction) throw errors.invalidWebhookToken();
    return interaction;
  };
  const shown = (message?: Message) => message && messagePayload(message);

  return [
    route('POST /interactions/:id/:token/callback', ({ body, query }, id, token) => {
      const interaction = discord.interactionWith(token);
      if (interaction?.id !== id) throw errors.unknownInteraction();
      const message = interaction.answer(body);
      if (query.get('with_response') !== 'true') return undefined;
      return {
        interaction: { id, response_message_id: message?.id, response_message_ephemeral: message?.ephemeral },
        resource: { type: interaction.callback?.type, message: shown(message) },
      };
    }),
    route(`GET ${webhookPath}/messages/@original`, (_, token) => shown(webhook(token).original())),
    route(`PATCH ${webhookPath}/messages/@original`, ({ body }, token) =>
      shown(webhook(token).editOriginal(body)),
    ),
    route(`DELETE ${webhookPath}/messages/@original`, (_, token) => webhook(token).deleteOriginal()),
    route(`PATCH ${webhookPath}/messages/:id`, ({ body }, token, id) =>
      shown(webhook(token).editFollowUp(id, body)),
    ),
    route(`DELETE ${webhookPath}/messages/:id`, (_, token, id) => webhook(token).deleteFollowUp(id)),
    route(`POST ${webhookPath}`, ({ body }, token) => shown(webhook(token).followUp(body))),
    route('PATCH /channels/:id/messages/:id', ({ body }, _, id) => {
      if (messages.get(id)?.ephemeral) throw errors.unknownMessage();
      return shown(messages.edit(id, checkMessage(body)));
    }),
    route(`GET ${commandsPath}`, ({ query }, guildId) => {
      const list = commands.list(joined(guildId));
      return query.get('with_localizations') === 'true' ? list : list.map(withoutLocalizations);
    }),
    route(`PUT ${commandsPath}`, ({ body }, guildId) => commands.overwrite(body, joined(guildId))),
    route(`DELETE ${commandsPath}/:id`, (_, guildId, id) => commands.delete(id, joined(guildId))),
    route('GET /applications/@me', () => discord.application.payload()),
    route('GET /gateway/bot', () => ({
      url: discord.gatewayUrl,
      shards: options.shards ?? 1,
      session_start_limit: discord.gateway.logins.payload(),
    })),
  ];
}

function route(template: string, respond: Route['respond']): Route {
  const pattern = new RegExp(`^${template.replace(/:(id|token)/g, '([^/]+)')}$`);
  return { pattern, needsBotToken: !template.includes(':token'), respond };
}
