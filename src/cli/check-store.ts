import { describeStore } from '../store/open.js';
import { Fatal } from '../util/fatal.js';
import { connectStore } from './connect-store.js';
import type { Settings } from './settings.js';

/** The doctor's look at the store. Returns what it found, or throws `Fatal`. */
export async function checkStore(settings: Settings): Promise<string> {
  const store = await connectStore(settings.store);
  const risks = await store.backend.risks();
  await store.close();
  const name = describeStore(settings.store);
  if (risks.length > 0) throw new Fatal(`${name} works, but can lose games.`, risks.join(' '));
  return `${name} can be read and written`;
}
