// Gamecord's Flood on 8×8. It edits through the channel, which has to be cached, so it needs the Guilds intent.
import { Client, GatewayIntentBits } from 'discord.js';
import gamecord from 'discord-gamecord';

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
await client
  .on('interactionCreate', (message) => {
    if (message.isChatInputCommand())
      new gamecord.Flood({ message, isSlashGame: true, difficulty: 8 }).startGame();
  })
  .once('clientReady', () => console.log('Ready as Gamecord'))
  .login(process.env.DISCORD_TOKEN);
