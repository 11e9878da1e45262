import type { Settings } from '../../core/game.js';

/** Settings as an intent's value: `size=10&chests=16`. */
export function packSettings(settings: Settings): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${value}`)
    .join('&');
}

export function unpackSettings(value = ''): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(value));
}

export function areSameSettings(one: Settings, other: Settings): boolean {
  return packSettings(one) === packSettings(other);
}
