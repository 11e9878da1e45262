/** With two shards, these two servers are on different ones. */
export const SERVER = { guildId: String(50_000_000_000n << 22n), channelId: '300000000000000001' };
export const OTHER_SERVER = { guildId: String(50_000_000_001n << 22n), channelId: '300000000000000002' };
export const DM = { channelId: '300000000000000003' };
