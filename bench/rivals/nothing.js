// The limit: our own client, answering everything with one ready-made board. It keeps nothing and builds nothing.
import { createClient } from '../../dist/src/discord/client.js';

const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, BOARD } = process.env;
const board = JSON.parse(BOARD);

await createClient({ token, apiUrl })
  .on('interactionCreate', (interaction) =>
    interaction.isButton() ? interaction.update(board) : interaction.reply(board),
  )
  .once('clientReady', () => console.log('Ready as the do-nothing bot'))
  .login(token);
