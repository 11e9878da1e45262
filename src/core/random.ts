import { createHash } from 'node:crypto';

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** SHA-256 in counter mode: repeatable from the seed, and no draw tells a player anything about another. */
export function seededRandom(seed: string): Random {
  let draws = 0;
  return (bound) => createHash('sha256').update(`${draws++}:${seed}`).digest().readUIntBE(0, 6) % bound;
}

/** Picks `count` different items, every choice and order equally likely. */
export function sample<T>(random: Random, items: readonly T[], count: number): T[] {
  const pool = [...items];
  const picked: T[] = [];
  while (picked.length < count && pool.length > 0) picked.push(...pool.splice(random(pool.length), 1));
  return picked;
}
