import { type APIApplication, ApplicationIntegrationType, type REST, Routes } from 'discord.js';
import { Fatal } from '../util/fatal.js';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

/** The app, with what its owner has chosen in the developer portal. */
export async function fetchApplication(rest: REST): Promise<APIApplication> {
  return (await rest.get(Routes.currentApplication())) as APIApplication;
}

/** The ways to install the app that are ticked. Both, if Discord does not say. */
export function installsOf({ integration_types_config }: APIApplication): ApplicationIntegrationType[] {
  const both = [GuildInstall, UserInstall];
  const ticked = both.filter((type) => integration_types_config?.[type]);
  return ticked.length > 0 ? ticked : both;
}

export function installWarning(application: APIApplication): string | undefined {
  if (installsOf(application).includes(UserInstall)) return undefined;
  return 'User Install is unticked, so the commands are for servers only. To let people play anywhere, tick Installation > User Install in the developer portal, and restart the bot.';
}

/** Discord lets an app join 100 servers before it has to be verified. This many leaves its owner time to apply. */
const NEARING_VERIFICATION = 75;

/** Says which of the links that verification needs are missing from the portal, once that is near. */
export function linksWarning(application: APIApplication): string | undefined {
  const { approximate_guild_count: servers = 0, privacy_policy_url, terms_of_service_url } = application;
  const missing = [
    !privacy_policy_url && 'Privacy Policy URL',
    !terms_of_service_url && 'Terms of Service URL',
  ].filter(Boolean);
  if (servers < NEARING_VERIFICATION || missing.length === 0) return undefined;
  return `The bot is in ${servers} servers, and must be verified to join more than 100. For that, fill in ${missing.join(' and ')} under General Information in the developer portal. docs/going-public.md has the texts.`;
}

export function endpointMistake(application: APIApplication): Fatal | undefined {
  if (!application.interactions_endpoint_url) return undefined;
  return new Fatal(
    'The token is good, but its app sends interactions to a web address instead of to this bot.',
    'In the developer portal, clear General Information > Interactions Endpoint URL.',
  );
}

/**
 * Only a link with no `scope` offers the choice of installs, and it depends on the portal's default settings.
 * Those may leave the bot out of a server, where no recap would then post, so the link that adds it comes first.
 */
export function inviteLines(application: APIApplication): string[] {
  const link = `https://discord.com/oauth2/authorize?client_id=${application.id}`;
  const installs = installsOf(application);
  const offersBoth = [GuildInstall, UserInstall].every(
    (type) => application.integration_types_config?.[type]?.oauth2_install_params,
  );
  const lines: string[] = [];
  if (installs.includes(GuildInstall))
    lines.push(`Invite link, as a member of a server: ${link}&scope=bot+applications.commands&permissions=0`);
  if (offersBoth) lines.push(`Invite link, for a server or your own account: ${link}`);
  else if (installs.includes(UserInstall))
    lines.push(`Invite link, for your own account: ${link}&integration_type=1&scope=applications.commands`);
  return lines;
}
