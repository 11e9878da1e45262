// A discord.js bot at its best: our client's options, and one ready-made board for every answer. It keeps nothing.
import { createClient } from '../../dist/src/discord/client.js';

const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, BOARD } = process.env;
const board = JSON.parse(BOARD);

const client = createClient({ token, apiUrl });
// The board already uses the API's own names. The default would copy it to rename its keys.
client.options.jsonTransformer = (payload) => payload;
await client
  .on('interactionCreate', (interaction) =>
    interaction.isButton() ? interaction.update(board) : interaction.reply(board),
  )
  .once('clientReady', () => console.log('Ready as the do-nothing bot'))
  .login(token);
