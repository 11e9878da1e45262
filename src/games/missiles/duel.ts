import { z } from 'zod';
import type { Glyph } from '../../core/board.js';
import { unbroken } from '../../core/board.js';
import { type BotLevel, type DuelRules, type DuelView, otherSide, type Side } from '../../core/duel.js';
import { pointOf, range } from '../../core/grid.js';
import type { Translate } from '../../core/phrase.js';
import { type Random, sample } from '../../core/random.js';
import { accept, type Result } from '../../core/result.js';
import type { Move } from '../../core/view.js';
import { judgeShots } from './coach.js';
import { exampleTarget } from './input.js';
import { oddsOf } from './odds.js';
import { pad } from './pad.js';
import { hit, illegalTarget, type MissilesDeal, placeBuildings, squares, uav } from './rules.js';
import { drawBoard, HIT, markersField } from './scene.js';
import { type MissilesView, SIZE } from './view.js';

/** An odd number, so that one side reaches a majority and there is no draw. */
const DUEL_BUILDINGS = 11;
const HITS_TO_WIN = 6;

const OPPONENT_HIT: Glyph = { emoji: '⭐', letter: 'S' };

const EITHER_HIT: Glyph = { emoji: '💥⭐', letter: 'H S' };

/** In how many shots out of 100 a bot takes the likeliest square. Otherwise it fires at any. */
const SKILL: Record<BotLevel, number> = { easy: 0, medium: 45, hard: 100 };

export type MissilesDuelView = DuelView & MissilesView;

/** Two players fire at one board. */
export const duel: DuelRules<MissilesDeal, MissilesDuelView> = {
  glyphs: [HIT, OPPONENT_HIT],
  pad: { ...pad, prompt: (t) => t('duel.target') },
  seenBy: (view) => view,
  dealSchema: z.object({ buildings: squares.length(DUEL_BUILDINGS), markers: squares.max(DUEL_BUILDINGS) }),
  deal(random) {
    const buildings = placeBuildings(random, DUEL_BUILDINGS);
    return { buildings, markers: uav(random, buildings) };
  },
  opening: ({ markers }, toMove) => ({
    status: 'playing',
    size: SIZE,
    turn: 0,
    markers,
    shots: [],
    hits: 0,
    toMove,
    score: [0, 0],
    played: [],
  }),
  play,
  winner: ({ score }) => ([0, 1] as const).find((side) => score[side] === HITS_TO_WIN),
  botMove,
  example: exampleTarget,
  scene,
  report,
  tip({ played, toMove, turn }, t) {
    if (played.at(-1)?.side === toMove) return t('missiles.duel.again');
    return turn < 2 ? t('missiles.detail.markers') : undefined;
  },
  goal: (t) => t('missiles.duel.goal'),
  summary: (t) => t('missiles.duel.summary'),
  review: (view, side, t) =>
    judgeShots(view, DUEL_BUILDINGS, (index) => view.played[index]?.side === side, t),
};

/** Fires one shot for the side whose turn it is. */
function play({ buildings }: MissilesDeal, view: MissilesDuelView, move: Move): Result<MissilesDuelView> {
  const objection = illegalTarget([move], view.shots);
  if (objection) return objection;
  const { toMove: side, turn, score } = view;
  const shot = hit(buildings, move);
  const scoreOf = (one: Side) => score[one] + Number(shot.hit && one === side);
  return accept({
    ...view,
    status: scoreOf(side) === HITS_TO_WIN ? 'won' : 'playing',
    turn: turn + 1,
    shots: [...view.shots, shot],
    hits: view.hits + Number(shot.hit),
    // A hit fires again, except on the opening shot. That evens out the opener's advantage.
    toMove: shot.hit && turn > 0 ? side : otherSide(side),
    score: [scoreOf(0), scoreOf(1)],
    played: [...view.played, { side, move }],
  });
}

/** Picks a square that has not been fired at. */
function botMove(level: BotLevel, view: MissilesDuelView, random: Random): Move {
  let choices = range(SIZE ** 2).filter((square) => !view.shots.some((shot) => shot.square === square));
  if (random(100) < SKILL[level]) {
    const odds = oddsOf(view, SIZE, DUEL_BUILDINGS);
    const best = Math.max(...odds);
    choices = choices.filter((square) => odds[square] === best);
  }
  return pointOf(sample(random, choices, 1)[0] ?? 0, SIZE);
}

/** The usual board, with each side's hits told apart. */
function scene(
  view: MissilesDuelView,
  t: Translate,
  revealed?: MissilesDeal,
): ReturnType<DuelRules['scene']> {
  const board = drawBoard(view, t, revealed?.buildings);
  const cells = [...board.cells];
  for (const [index, shot] of view.shots.entries())
    if (shot.hit && view.played[index]?.side === 1) cells[shot.square] = OPPONENT_HIT;
  // The score says whose each symbol is.
  const legend = board.legend.map(
    ([glyph, meaning]) => [glyph === HIT ? EITHER_HIT : glyph, meaning] as const,
  );
  return { board: { ...board, cells, legend }, fields: [markersField(view, t)] };
}

/** Names every shot of the last two turns. */
function report(
  { played, shots }: MissilesDuelView,
  names: readonly [string, string],
  t: Translate,
): string[] {
  const turns: { side: Side; shots: string[] }[] = [];
  for (const [index, { side, move }] of played.entries()) {
    if (turns.at(-1)?.side !== side) turns.push({ side, shots: [] });
    turns
      .at(-1)
      ?.shots.push(
        unbroken(
          t(shots[index]?.hit ? 'missiles.duel.hit' : 'missiles.duel.miss', { square: move.join(',') }),
        ),
      );
  }
  return turns.slice(-2).map((turn) => `${names[turn.side]}: ${turn.shots.join(' · ')}`);
}
