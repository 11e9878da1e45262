import { APPLICATION_ID, BOT, userPayload } from './entities.js';

/** What the owner has chosen in the developer portal. */
export class Application {
  userInstall = true;
  /** Whether the Installation page has Discord's own link, with its default settings. */
  defaultInstallLink = true;
  /** Only reported: interactions still go to the gateway. */
  interactionsEndpointUrl?: string;
  /** How many servers the app is said to be in. */
  servers = 1;
  privacyUrl?: string;
  termsUrl?: string;

  payload(): object {
    const install = this.defaultInstallLink
      ? { oauth2_install_params: { scopes: ['applications.commands'], permissions: '0' } }
      : {};
    return {
      id: APPLICATION_ID,
      name: BOT.username,
      bot: userPayload(BOT),
      approximate_guild_count: this.servers,
      privacy_policy_url: this.privacyUrl,
      terms_of_service_url: this.termsUrl,
      interactions_endpoint_url: this.interactionsEndpointUrl ?? null,
      integration_types_config: { 0: install, ...(this.userInstall && { 1: install }) },
    };
  }
}
