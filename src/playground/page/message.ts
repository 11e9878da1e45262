import '@skyra/discord-components-core/discord-command.js';
import '@skyra/discord-components-core/discord-embed.js';
import '@skyra/discord-components-core/discord-embed-description.js';
import '@skyra/discord-components-core/discord-embed-field.js';
import '@skyra/discord-components-core/discord-embed-fields.js';
import '@skyra/discord-components-core/discord-embed-footer.js';
import '@skyra/discord-components-core/discord-message.js';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Embed } from '../../stand-in/limits.js';
import type { Message } from '../../stand-in/messages.js';
import type { Channel } from '../protocol.js';
import { controlView, type Press } from './controls.js';
import { emojiFile } from './emoji-file.js';
import { type Mentioned, markdown } from './text.js';

const BOT_AVATAR = 'icon.svg';
const PLAYER_AVATARS = ['🦊', '🐙', '🐸', '🐼'];

export interface MessageEvents {
  readonly press: Press;
  dismiss(): void;
}

export function messageView(
  message: Message,
  channel: Channel,
  events: MessageEvents,
  { pingsViewer, problem }: { readonly pingsViewer: boolean; readonly problem?: string },
): TemplateResult {
  const { invoker, command, content, loading } = message;
  const avatar = PLAYER_AVATARS[channel.players.findIndex(({ id }) => id === invoker.id)];
  const named = [...channel.players, channel.bot]
    .map(({ id, username }) => ({ id, name: username }))
    .concat(channel.channels);
  const heading = html`<discord-command slot="reply" author=${invoker.username} avatar=${avatar ? emojiFile(avatar) : BOT_AVATAR} command="/${command}"></discord-command>`;
  // The library's own private-message line and controls cannot all be reached by keyboard, so these are native.
  const privacy = html`<p class="privacy">Only you can see this · <button type="button" @click=${events.dismiss}>Dismiss message</button></p>`;
  // Rows are reused counting from the bottom, which is the edge that stays put when an edit changes their number.
  // A control is not reused as another, which would keep the focus.
  const rows = repeat(
    message.components,
    (_, index) => message.components.length - index,
    (row) =>
      html`<div class="row">${row.components.map((control) => keyed(control.custom_id, controlView(control, events.press)))}</div>`,
  );
  return html`
    <discord-message class=${pingsViewer ? 'pinged' : message.ephemeral ? 'private' : ''} author=${channel.bot.username} avatar=${BOT_AVATAR} bot>
      ${command ? heading : nothing}
      <span class="text">${loading ? 'Thinking…' : markdown(content, named)}</span>
      ${message.embeds.map((embed) => embedView(embed, named))}
      <div slot="components">
        ${rows}
        ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
        ${message.ephemeral ? privacy : nothing}
      </div>
    </discord-message>`;
}

function embedView(
  { title, color = 0, description, fields = [], footer }: Embed,
  named: readonly Mentioned[],
): TemplateResult {
  let column = 0;
  const fieldViews = fields.map(({ name, value, inline }) => {
    column = inline ? (column % 3) + 1 : 0;
    return html`
      <discord-embed-field inline-index=${column || nothing}>
        <strong class="field-name">${markdown(name)}</strong>
        <div class="text">${markdown(value, named)}</div>
      </discord-embed-field>`;
  });
  return html`
    <discord-embed slot="embeds" color="#${color.toString(16).padStart(6, '0')}">
      <discord-embed-description slot="description">
        ${title ? html`<h2>${markdown(title)}</h2>` : nothing}
        <div class="text description">${markdown(description ?? '', named)}</div>
      </discord-embed-description>
      ${fields.length > 0 ? html`<discord-embed-fields slot="fields">${fieldViews}</discord-embed-fields>` : nothing}
      ${footer ? html`<discord-embed-footer slot="footer"><span class="text">${markdown(footer.text)}</span></discord-embed-footer>` : nothing}
    </discord-embed>`;
}
