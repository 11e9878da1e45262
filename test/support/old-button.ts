/** Presses a button that this release would not draw here, on a message such as another release might have left. */
export function pressOldButton(discord, player, custom_id, ephemeral = false) {
  const components = [{ type: 1, components: [{ type: 2, style: 2, label: 'Old', custom_id }] }];
  const message = discord.messages.post(
    { channelId: player.place.channelId, invoker: player.user },
    { content: 'An old message', components, flags: ephemeral ? 64 : 0 },
  );
  return player.act('component', { component_type: 2, custom_id }, message);
}
