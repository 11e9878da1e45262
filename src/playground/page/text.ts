import '@skyra/discord-components-core/discord-mention.js';
import { html, type TemplateResult } from 'lit';
import type { User } from '../../stand-in/entities.js';
import { parseMarkdown } from '../../stand-in/markdown.js';
import { emojiFile } from './emoji-file.js';

/** The pictures that the build copied. Other emoji are left to the browser's font. */
declare const EMOJI_FILES: readonly string[];

/** Draws Discord's markdown. Text only ever goes into text nodes, so it cannot become HTML. */
export function markdown(source: string, users: readonly User[] = []): (TemplateResult | string)[] {
  return parseMarkdown(source).map(({ kind, text }) => {
    if (kind === 'block') return html`<pre>${text}</pre>`;
    if (kind === 'code') return html`<code>${text}</code>`;
    if (kind === 'bold') return html`<strong>${markdown(text, users)}</strong>`;
    if (kind === 'time') return html`<time>${relativeTime(Number(text))}</time>`;
    if (kind === 'mention') {
      return html`<discord-mention>${users.find(({ id }) => id === text)?.username ?? 'unknown-user'}</discord-mention>`;
    }
    const file = emojiFile(text);
    return kind === 'emoji' && EMOJI_FILES.includes(file)
      ? html`<img class="emoji" alt=${text} src=${file}>`
      : text;
  });
}

function relativeTime(seconds: number): string {
  const minutes = (seconds - Date.now() / 1000) / 60;
  const format = new Intl.RelativeTimeFormat('en');
  return Math.abs(minutes) < 60
    ? format.format(Math.round(minutes), 'minute')
    : format.format(Math.round(minutes / 60), 'hour');
}
