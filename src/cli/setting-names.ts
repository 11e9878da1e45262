/** Every setting, in the order that `--help` lists them. */
export const SETTING_NAMES: readonly string[] = [
  ...[
    'DISCORD_TOKEN',
    'STORE_URL',
    'ALLOW_VOLATILE_STORE',
    'STORE_TLS_VERIFY',
    'BACKUP_DAYS',
    'DAILY_TIMEZONE',
  ],
  ...['PRIVACY_URL', 'SUPPORT_URL', 'DISCORD_GUILD_ID', 'DISCORD_API_URL', 'SHARD_COUNT', 'SHARD_IDS'],
  ...['REVEAL_BOARDS', 'HEALTH_PORT', 'HEALTH_HOST', 'PORT', 'LOG_LEVEL'],
];
