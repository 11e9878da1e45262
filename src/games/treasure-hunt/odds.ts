import { around, choose, range, type Square, sum } from '../../core/grid.js';
import type { Finding } from './view.js';

/*
 * Every placement of the chests that fits the numbers is equally likely, and the bandits change nothing: each such
 * placement leaves them as many squares. The total is taken as one more clue, around every square. Squares that the
 * same clues touch are alike, so only the number of chests in each such group matters. The groups are filled one
 * after another, and fillings that leave every clue needing the same are counted together.
 */

interface Group {
  readonly squares: Square[];
  /** By their place in the list of needs. */
  readonly clues: readonly number[];
}

/** A filling of the groups so far: what each clue still needs, and in how many ways it comes about. */
interface Filling {
  readonly needs: readonly number[];
  ways: number;
  /** The ways to fill the groups that are left. */
  endings: number;
  readonly steps: { readonly chests: number; readonly to: Filling }[];
}

/** The exact chance that each unexplored square holds a chest. It is 0 for the others. */
export function oddsOf(
  findings: readonly (Finding | undefined)[],
  size: number,
  chestsDealt: number,
): number[] {
  const squares = range(size ** 2);
  const clues = [
    ...squares.flatMap((square) => {
      const count = findings[square];
      return typeof count === 'number' ? [{ count, near: around(square, size) }] : [];
    }),
    { count: chestsDealt, near: squares },
  ];
  const needs = clues.map(
    ({ count, near }) => count - near.filter((square) => findings[square] === 'chest').length,
  );
  const groups = new Map<string, Group>();
  for (const square of squares.filter((one) => findings[one] === undefined)) {
    const touching = range(clues.length).filter((clue) => clues[clue]?.near.includes(square));
    if (touching.some((clue) => needs[clue] === 0)) continue;
    const group = groups.get(`${touching}`) ?? { squares: [], clues: touching };
    group.squares.push(square);
    groups.set(`${touching}`, group);
  }

  const ordered = clueByClue([...groups.values()], clues.length - 1);
  const layers = fill(ordered, needs);
  const odds = squares.map(() => 0);
  for (const [index, group] of [...ordered.entries()].reverse()) {
    const room = group.squares.length;
    let [chests, all] = [0, 0];
    for (const filling of layers[index] ?? []) {
      for (const step of filling.steps) {
        const endings = choose(room, step.chests) * step.to.endings;
        filling.endings += endings;
        chests += filling.ways * endings * step.chests;
        all += filling.ways * endings;
      }
    }
    for (const square of group.squares) odds[square] = chests / all / room;
  }
  return odds;
}

/** Finishes each clue soon after it is begun, which keeps the number of different fillings small. */
function clueByClue(groups: readonly Group[], total: number): Group[] {
  const ordered = new Set<Group>();
  const reached = new Set<number>();
  for (let first = 0; first < total; first++) {
    // A set's iterator also visits what is added meanwhile.
    const linked = new Set(reached.has(first) ? [] : [first]);
    for (const clue of linked) {
      reached.add(clue);
      for (const group of groups.filter(({ clues }) => clues.includes(clue))) {
        ordered.add(group);
        for (const other of group.clues.slice(0, -1)) linked.add(other);
      }
    }
  }
  return [...new Set([...ordered, ...groups])];
}

/** The fillings before each group. */
function fill(groups: readonly Group[], needs: readonly number[]): Filling[][] {
  const roomLeft = needs.map((_, clue) =>
    sum(groups.map((group) => (group.clues.includes(clue) ? group.squares.length : 0))),
  );
  const layers: Filling[][] = [[{ needs, ways: 1, endings: 0, steps: [] }]];
  for (const [index, { squares, clues }] of groups.entries()) {
    for (const clue of clues) roomLeft[clue] = (roomLeft[clue] ?? 0) - squares.length;
    const next = new Map<string, Filling>();
    for (const filling of layers[index] ?? []) {
      const fewest = Math.max(0, ...clues.map((clue) => (filling.needs[clue] ?? 0) - (roomLeft[clue] ?? 0)));
      const most = Math.min(squares.length, ...clues.map((clue) => filling.needs[clue] ?? 0));
      for (let chests = fewest; chests <= most; chests++) {
        const left = [...filling.needs];
        for (const clue of clues) left[clue] = (left[clue] ?? 0) - chests;
        const key = String.fromCharCode(...left);
        const to = next.get(key) ?? {
          needs: left,
          ways: 0,
          endings: Number(index === groups.length - 1),
          steps: [],
        };
        to.ways += filling.ways * choose(squares.length, chests);
        next.set(key, to);
        filling.steps.push({ chests, to });
      }
    }
    layers.push([...next.values()]);
  }
  return layers;
}
