import type { Settings, Setup } from '../../core/game.js';
import { accept, type Result, refuse } from '../../core/result.js';
import { count, normalise, quote } from '../../core/text.js';

export type HuntSettings = { readonly size: number; readonly chests: number; readonly bandits: number };

export const STANDARD: HuntSettings = { size: 8, chests: 10, bandits: 5 };

export const LAYOUTS: readonly HuntSettings[] = [
  STANDARD,
  { size: 10, chests: 16, bandits: 8 },
  { size: 12, chests: 22, bandits: 11 },
];

/** Three chests pay only 90 coins. */
export const MIN_CHESTS = 4;

const say = {
  notWhole: (name: string, typed: string) =>
    `${quote(typed)} won’t do for ${name}: use a whole number, like \`10\`.`,
  badSize: 'The size can be 8, 10 or 12.',
  fewChests: `You need at least ${MIN_CHESTS} chests, because three pay only 90 coins.`,
  fewBandits: 'The number of bandits must be 0 or more.',
  crowded: ({ size, chests, bandits }: HuntSettings) =>
    `${size}×${size} has room for ${size ** 2 - 1} chests and bandits together, and ${chests} + ${bandits} is ${chests + bandits}.`,
};

/** Why no game can be dealt with these settings, if that is so. */
export function objectionTo(settings: HuntSettings): string | undefined {
  const { size, chests, bandits } = settings;
  if (!LAYOUTS.some((layout) => layout.size === size)) return say.badSize;
  if (chests < MIN_CHESTS) return say.fewChests;
  if (bandits < 0) return say.fewBandits;
  return chests + bandits >= size ** 2 ? say.crowded(settings) : undefined;
}

function change(current: Settings, typed: Readonly<Record<string, string>>): Result<HuntSettings> {
  const wanted: Record<string, number> = {};
  for (const name of Object.keys(STANDARD)) {
    const text = typed[name];
    if (text === undefined) continue;
    if (!/^[+-]?\d{1,16}$/.test(normalise(text))) return refuse(say.notWhole(name, text));
    wanted[name] = Number(normalise(text));
  }
  // A new size brings its suggested counts, unless counts come with it.
  const newLayout = LAYOUTS.find(({ size }) => size === wanted.size && size !== current.size);
  const { size, chests, bandits } = { ...STANDARD, ...current, ...newLayout, ...wanted };
  const objection = objectionTo({ size, chests, bandits });
  return objection ? refuse(objection) : accept({ size, chests, bandits });
}

export const setup: Setup<HuntSettings> = {
  layouts: LAYOUTS,
  form: {
    label: 'Chests & bandits…',
    fields: [
      { name: 'chests', label: 'Chests', help: `At least ${MIN_CHESTS}. More chests make a shorter hunt.` },
      {
        name: 'bandits',
        label: 'Bandits',
        help: '0 or more. Each chest and bandit needs a square of its own.',
      },
    ],
  },
  describe: ({ size, chests, bandits }) =>
    `${size}×${size} · ${count(chests, 'chest')} · ${count(bandits, 'bandit')}`,
  change,
};
