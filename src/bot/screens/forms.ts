import { unpackSettings } from '../custom-id.js';
import type { Form } from '../screen.js';
import type { Request } from '../session.js';

/** The modal that a request opens, if any. A modal cannot follow a defer, so none waits for the store. */
export function formFor({ action, game, match, turn, value }: Request): Form | undefined {
  if (action === 'type') {
    const { prompt, example } = game.typing;
    return {
      title: 'Type your move',
      intent: { action: 'move', match, turn },
      inputs: [{ name: 'text', label: prompt, help: `For example: ${example}` }],
    };
  }
  if (action === 'form' && game.setup) {
    const { label, fields } = game.setup.form;
    const current = unpackSettings(value);
    return {
      title: label.replace('…', ''),
      intent: { action: 'settings' },
      inputs: fields.map((field) => ({ ...field, value: current[field.name] })),
    };
  }
  return undefined;
}
