import '@skyra/discord-components-core/discord-messages.js';
import { html, nothing, render, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Message } from '../../stand-in/messages.js';
import type { Channel, Gesture, Reaction } from '../protocol.js';
import { Composer } from './composer.js';
import { messageView } from './message.js';
import { askWith } from './modal.js';

let player = 0;
let channel: Channel | undefined;
let events: EventSource | undefined;
/** The last thing that went wrong, shown under its message or else above the message box. */
let problem: { readonly text: string; readonly message?: string } | undefined;
let waiting = 0;
const dismissed = new Set<string>();
const composer = new Composer((line) => act({ kind: 'command', line }), draw);

function watchAs(index: number): void {
  player = index;
  problem = undefined;
  events?.close();
  events = new EventSource(`events?player=${player}`);
  events.onmessage = ({ data }) => receive(JSON.parse(data));
}

function receive(next: Channel): void {
  const hasNewMessage = next.messages.at(-1)?.id !== channel?.messages.at(-1)?.id;
  const focused = document.activeElement;
  const focusedMessage = focused?.closest('discord-message');
  channel = next;
  draw();
  // An edit can remove the control that a keyboard player was on.
  if (!focused?.isConnected) focusedMessage?.querySelector('button')?.focus({ preventScroll: true });
  // The list is anchored at its bottom, so 0 is the newest message.
  if (hasNewMessage) document.querySelector('main')?.scrollTo(0, 0);
}

/** Resolves to whether the gesture was answered. */
async function act(gesture: Gesture, message?: string): Promise<boolean> {
  problem = undefined;
  waiting++;
  draw();
  const reaction: Reaction = await fetch(`act?player=${player}`, {
    method: 'POST',
    body: JSON.stringify(gesture),
  })
    .then((response) => response.json())
    .catch(() => ({ problem: 'This interaction failed: the playground has stopped.' }));
  if (reaction.problem) problem = { text: reaction.problem, message };
  waiting--;
  draw();
  const texts = reaction.modal && (await askWith(reaction.modal));
  return texts ? act({ kind: 'submit', texts }, message) : !reaction.problem;
}

function viewOf(message: Message, shown: Channel): TemplateResult {
  const { id } = message;
  const press = (customId: string, value?: string) =>
    act({ kind: 'press', message: id, customId, value }, id);
  const dismiss = () => {
    dismissed.add(id);
    draw();
  };
  return messageView(message, shown, { press, dismiss }, problem?.message === id ? problem.text : undefined);
}

function draw(): void {
  const shown = channel;
  if (!shown) return;
  const messages = shown.messages.filter(({ id }) => !dismissed.has(id));
  const switches = shown.players.map(
    ({ username }, index) =>
      html`<button type="button" class=${index === player ? 'primary' : 'secondary'} aria-pressed=${index === player} @click=${() => watchAs(index)}>${username}</button>`,
  );
  render(
    html`
      <header>
        <h1># playground</h1>
        <div class="row" role="group" aria-label="Play as">${switches}</div>
      </header>
      <main aria-busy=${waiting > 0}>
        <div>
          <section class="welcome">
            <h2>Welcome to #playground</h2>
            <p>This is the real bot, running on your computer. Start a game below, and switch player to see what someone else in the channel sees.</p>
          </section>
          <discord-messages no-background role="log">${repeat(
            messages,
            ({ id }) => id,
            (message) => viewOf(message, shown),
          )}</discord-messages>
        </div>
      </main>
      <footer>
        ${problem && !problem.message ? html`<p class="problem" role="alert">${problem.text}</p>` : nothing}
        ${composer.view(shown)}
        <small>A local playground, not Discord. Emoji by <a href="credits.txt">Twemoji, CC BY 4.0</a>.</small>
      </footer>`,
    document.body,
  );
}

watchAs(0);
