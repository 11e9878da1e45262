import '@skyra/discord-components-core/discord-messages.js';
import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Message } from '../../stand-in/messages.js';
import type { Channel, Gesture, Seat } from '../protocol.js';
import { Composer } from './composer.js';
import { send, watch } from './connection.js';
import { keepingFocus } from './focus.js';
import { messageView } from './message.js';
import { askWith } from './modal.js';
import { localised } from './suggestions.js';
import { setClock } from './text.js';

/** Every player's view is held, so switching needs no server. */
let seats: readonly Seat[] = [];
/** The last thing that went wrong, shown under its message or else above the message box. */
let problem: { readonly text: string; readonly message?: string } | undefined;
/** Whether the last gesture was Next day, which changes nothing else on the page. */
let hasSkipped = false;
let waiting = 0;
/** The revision that shows the answer to the last gesture. */
let answeredIn = 0;
/** Whose view was drawn last, and the messages in it. */
let shown = { view: '', ids: [] as string[] };
const composer = new Composer((line) => act({ kind: 'command', line }), draw);

/** The address holds the player, so that each tab keeps its own through a reload. */
function currentPlayer(): number {
  const index = Number(/^#player-(\d+)$/.exec(location.hash)?.[1]) - 1;
  return seats[index] ? index : 0;
}

function switchTo(player: number): void {
  history.replaceState(null, '', `#player-${player + 1}`);
  onSwitch();
}

function onSwitch(): void {
  problem = undefined;
  showChannel();
}

function showChannel(): void {
  draw();
  const player = currentPlayer();
  const { id, messages = [] } = seats[player]?.channel ?? {};
  const before = shown;
  shown = { view: `${player} ${id}`, ids: messages.map((message) => message.id) };
  // Only a new message or another view scrolls. The list is anchored at its bottom, so 0 is the newest message.
  if (shown.view !== before.view || shown.ids.some((one) => !before.ids.includes(one)))
    document.querySelector('main')?.scrollTo(0, 0);
  if (seats[player]?.unread && !document.hidden) void send(player, { kind: 'look' });
}

/** Resolves to whether the gesture was answered. */
async function act(gesture: Gesture, message?: string, player = currentPlayer()): Promise<boolean> {
  problem = undefined;
  waiting++;
  draw();
  const { problem: text, modal, modalId, revision = 0 } = await send(player, gesture);
  answeredIn = revision;
  if (text && player === currentPlayer()) problem = { text, message };
  hasSkipped = gesture.kind === 'nextDay' && !text;
  waiting--;
  draw();
  const texts = modal && (await askWith(modal));
  return texts ? act({ kind: 'submit', texts, modalId }, message, player) : !text;
}

function viewOf(message: Message, channel: Channel): TemplateResult {
  const { id } = message;
  const press = (customId: string, value?: string) =>
    act({ kind: 'press', message: id, customId, value }, id);
  const dismiss = () => act({ kind: 'dismiss', message: id }, id);
  const viewer = channel.players[currentPlayer()];
  return messageView(
    message,
    channel,
    { press, dismiss },
    {
      pingsViewer: message.pinged.some((pinged) => pinged === viewer?.id),
      problem: problem?.message === id ? problem.text : undefined,
    },
  );
}

/** On a narrow screen, only the player's number shows. */
function switchView(name: string, player: number): TemplateResult {
  const inView = player === currentPlayer();
  const unread = inView ? 0 : seats[player]?.unread;
  // The badge is given as a description, so that the button keeps its name.
  const badge = html`<span class="badge" aria-hidden="true">${unread}</span>`;
  return html`<button type="button" class=${inView ? 'primary' : 'secondary'} aria-pressed=${inView} aria-label=${name}
    title=${unread ? `Unread mentions: ${unread}` : nothing} @click=${() => switchTo(player)}><span class="word">Player </span>${player + 1}${unread ? badge : nothing}</button>`;
}

function channelsView({ channels, id: current }: Channel): TemplateResult {
  const change = (event: Event) => act({ kind: 'channel', id: (event.target as HTMLSelectElement).value });
  return html`<select class="channels" aria-label="Channel" @change=${change}>${channels.map(
    ({ id, name }) => html`<option value=${id} .selected=${live(id === current)}># ${name}</option>`,
  )}</select>`;
}

/** Stands for the language setting in the player's own Discord. */
function localeView({ locales, players }: Channel): TemplateResult {
  const current = players[currentPlayer()]?.locale;
  const change = (event: Event) => act({ kind: 'locale', locale: (event.target as HTMLSelectElement).value });
  return html`<select aria-label="Discord’s language" @change=${change}>${locales.map(
    ([locale, name]) => html`<option value=${locale} .selected=${live(locale === current)}>${name}</option>`,
  )}</select>`;
}

function pageView(channel: Channel): TemplateResult {
  const { players, messages, daysSkipped, revision } = channel;
  // A problem outlives its message when that is dismissed or deleted.
  const isUnderMessage = messages.some(({ id }) => id === problem?.message);
  return html`
    <header>
      ${channelsView(channel)}
      ${localeView(channel)}
      <button type="button" class="secondary" title="Skip to the next day" @click=${() => act({ kind: 'nextDay' })}>Next day</button>
      <div class="row" role="group" aria-label="Play as">${players.map(({ username }, index) => switchView(username, index))}</div>
    </header>
    <main aria-busy=${waiting > 0 || revision < answeredIn} data-revision=${revision}>
      <div>
        <section class="welcome">
          <h2>Welcome to #${channel.channels.find(({ id }) => id === channel.id)?.name}</h2>
          <p>This is the real bot, running on your computer. Start a game below, and switch player to see what someone else in the channel sees.</p>
          <small>A local playground, not Discord. Emoji by <a href="credits.txt">Twemoji, CC BY 4.0</a>.</small>
        </section>
        <discord-messages no-background role="log">${repeat(
          messages,
          ({ id }) => id,
          (message) => viewOf(message, channel),
        )}</discord-messages>
      </div>
    </main>
    <footer class=${messages.length > 0 ? 'chatting' : ''}>
      <p class="notice" role="status">${hasSkipped ? `A day has passed: it is now day ${daysSkipped + 1}.` : nothing}</p>
      ${problem && !isUnderMessage ? html`<p class="problem" role="alert">${problem.text}</p>` : nothing}
      ${composer.view({ ...channel, commands: localised(channel.commands, players[currentPlayer()]?.locale) })}
    </footer>`;
}

function draw(): void {
  const seat = seats[currentPlayer()];
  setClock(seat?.channel.daysSkipped ?? 0, seat?.channel.players[currentPlayer()]?.locale);
  if (!seat) return;
  const isAnswer = seat.channel.messages.at(-1)?.invoker.id === seat.channel.players[currentPlayer()]?.id;
  keepingFocus(() => render(pageView(seat.channel), document.body), isAnswer);
}

addEventListener('hashchange', onSwitch);
document.addEventListener('visibilitychange', showChannel);
watch((next) => {
  seats = next;
  showChannel();
});
