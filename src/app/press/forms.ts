import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../../core/days.js';
import type { Pad } from '../../core/pad.js';
import type { Translate } from '../../core/phrase.js';
import type { Move } from '../../core/view.js';
import type { Request } from '../context/request.js';
import { unpackSettings } from '../match/settings.js';
import type { Form } from '../screen/screen.js';

type Typed = Readonly<Record<string, string>>;

/**
 * Text that a form refused, so that the player can correct it and need not type it again. It is kept in memory only,
 * because a modal has to open at once.
 */
export class Drafts {
  private readonly texts = new LRUCache<string, Typed>({
    max: 2000,
    ttl: 15 * MINUTE_MS,
    ttlAutopurge: true,
  });

  /** Call this after every submitted form. It keeps the text if that was refused, and otherwise forgets it. */
  update(request: Request, draft?: Typed): void {
    if (request.typed) this.texts.set(keyOf(request), draft);
  }

  typedFor(request: Request): Typed {
    return this.texts.get(keyOf(request)) ?? {};
  }
}

/** A draft of counts belongs to the settings that its form was opened with. A draft of a move belongs to its match. */
function keyOf({ user, game, match, action, value }: Request): string {
  return `${user} ${game.id} ${action === 'form' || action === 'settings' ? value : match}`;
}

export function opensForm({ action }: Request): boolean {
  return action === 'type' || action === 'form';
}

/** The modal that a request opens, if its game has one. A modal cannot follow a defer, so it waits for no save. */
export function formFor(
  request: Request,
  pad: Pad,
  drafts: Drafts,
  t: Translate,
  example?: Move,
): Form | undefined {
  const { action, game, kind, match, turn, value } = request;
  if (action === 'type' && pad.kind === 'aim') {
    const help = example && t('form.example', { example: game.typing.write(example, t) });
    return {
      title: t('form.move'),
      intent: { action: 'move', kind, match, turn },
      inputs: [{ name: 'text', label: pad.prompt(t), help, value: drafts.typedFor(request).text }],
    };
  }
  if (action !== 'form' || !game.setup?.form) return undefined;
  const { title, fields } = game.setup.form(t);
  const shown = { ...unpackSettings(value), ...drafts.typedFor(request) };
  return {
    title,
    intent: { action: 'settings', kind, match, value },
    inputs: fields.map((field) => ({ ...field, value: shown[field.name] })),
  };
}
