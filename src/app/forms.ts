import { LRUCache } from 'lru-cache';
import type { Translate } from '../core/phrase.js';
import { unpackSettings } from './match/settings.js';
import type { Request } from './request.js';
import type { Form, MessageAnswer } from './screen.js';

/** Refused text, so that it can be mended and not typed again. It is in memory only: a modal cannot wait for a save. */
export class Drafts {
  private readonly texts = new LRUCache<string, string>({ max: 2000, ttl: 15 * 60_000 });

  /** Keeps the text that a form's answer refused, and forgets it once that form is accepted. */
  note(request: Request, { draft }: MessageAnswer): void {
    if (request.typed) this.texts.set(keyOf(request), draft);
  }

  textFor(request: Request): string | undefined {
    return this.texts.get(keyOf(request));
  }
}

function keyOf({ user, game, match }: Request): string {
  return `${user} ${game.id} ${match}`;
}

export function opensForm({ action }: Request): boolean {
  return action === 'type' || action === 'form';
}

/** The modal that a request opens, if its game has one. A modal cannot follow a defer, so it waits for no save. */
export function formFor(request: Request, drafts: Drafts, t: Translate): Form | undefined {
  const { action, game, kind, match, turn, value } = request;
  if (action === 'type' && game.pad.kind === 'aim') {
    const help = t('form.example', { example: game.typing.write(game.typing.example(), t) });
    return {
      title: t('form.move'),
      intent: { action: 'move', kind, match, turn },
      inputs: [{ name: 'text', label: game.pad.prompt(t), help, value: drafts.textFor(request) }],
    };
  }
  if (action !== 'form' || !game.setup) return undefined;
  const { title, fields } = game.setup.form(t);
  const shown = unpackSettings(value);
  return {
    title,
    intent: { action: 'settings', kind, match, value },
    inputs: fields.map((field) => ({ ...field, value: shown[field.name] })),
  };
}
