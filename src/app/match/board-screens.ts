import type { Hint } from '../../core/coach.js';
import type { Game, Scene, Settings } from '../../core/game.js';
import type { SquarePad } from '../../core/pad.js';
import type { Translate } from '../../core/phrase.js';
import type { Step } from '../../core/tutor.js';
import type { View } from '../../core/view.js';
import type { Showing } from '../context/outcome.js';
import { noticeIn } from '../pad/press.js';
import { aimedBoard, padRows, pointerOf, squareRows } from '../pad/rows.js';
import type { Action } from '../screen/intent.js';
import type { Button, Screen } from '../screen/screen.js';
import { lines } from '../screen/text.js';
import { onMatch, onTurn, type Position } from './match.js';
import { packSettings, unpackSettings } from './settings.js';

/** A match as its player may see it. */
export interface ShownMatch {
  readonly game: Game;
  readonly title: string;
  readonly position: Position;
  readonly scene: Scene;
  readonly hint?: Hint;
  /** In a game with a tutor, the step of a hint that is showing: its number from 1, and all the steps. */
  readonly lesson?: { readonly n: number; readonly steps: readonly Step[] };
  /** Whether it is over, and yet not revealed. */
  readonly withheld: boolean;
  readonly textBoard: boolean;
  /** A warning that the Daily's table is about to close, or has closed. */
  readonly remark?: string;
}

/**
 * A match in progress. Above column and row buttons, a notice replaces the line that explains them. The message then
 * keeps its height, so the buttons do not move under the player's thumb.
 */
function boardScreen(shown: ShownMatch, t: Translate, notice?: string): Screen {
  const { game, title, position, scene, hint } = shown;
  const { pad } = game;
  if (pad.kind === 'squares') return squaresScreen(shown, pad, t, notice);
  const { aim, view, kind } = position;
  const intentTo = (action: Action, value?: string | number) => onMatch(position, action, value);
  const advice = hint && `💡 ${t('hint.try', { move: game.typing.write(hint.move, t) })} ${hint.reason}`;
  const rules = !advice && (scene.tip ?? t(`${game.id}.pad`));
  const fields = [
    ...scene.fields,
    { name: scene.report, value: lines(advice || scene.detail, notice ?? rules, shown.remark) },
  ];
  const controls: Button[] = [
    { label: t('button.type'), intent: intentTo('type') },
    ...(kind === 'ordinary' && game.coach ? [{ label: t('button.hint'), intent: intentTo('hint') }] : []),
    ...(kind === 'race' ? [] : [{ label: t('button.menu'), intent: intentTo('menu') }]),
    { label: t('button.giveUp'), intent: intentTo('giveup') },
  ];
  // The legend makes way where the board and its pad would not fit a phone.
  const legend = hint?.map?.legend ?? (hint || view.size > 10 ? [] : scene.board.legend);
  const key = [...scene.board.legend, ...(scene.board.key ?? [])];
  return {
    title,
    turn: view.turn,
    board: aimedBoard({ ...(hint?.map ?? scene.board), legend, key }, pointerOf(pad, view, aim), t),
    fields,
    rows: [...padRows(pad, { view, aim, hinted: hint?.move }, intentTo, t), controls],
  };
}

/** A board whose squares are its buttons. A step of a hint takes the place of its picture and of its rules. */
function squaresScreen(shown: ShownMatch, pad: SquarePad<View>, t: Translate, notice?: string): Screen {
  const { game, title, position, scene, lesson, textBoard } = shown;
  const step = lesson?.steps[lesson.n - 1];
  const { picture = scene.board, targets = [] } = step ?? {};
  const news =
    lesson && step
      ? {
          name: t('hint.step', { n: lesson.n, steps: lesson.steps.length }),
          value: lines(step.reason, `**${t(targets.length > 0 ? 'hint.fire' : 'hint.nextStep')}**`),
        }
      : {
          name: scene.report,
          value: lines(!notice && scene.detail, t(`${game.id}.pad`), notice, shown.remark),
        };
  // The buttons keep showing the numbers that the picture has turned into letters.
  const cells = scene.board.cells.map(
    (cell, square) => (targets.includes(square) && picture.cells[square]) || cell,
  );
  const intentTo = (action: Action, value: string) => onMatch(position, action, value);
  return {
    title,
    turn: position.view.turn,
    board: picture,
    fields: [...scene.fields, news],
    rows: squareRows(pad, position.view, { ...scene.board, cells }, intentTo, textBoard, targets),
  };
}

/**
 * The page that asks "Give up?". It names the match and the turn, so that the question is dropped once a move is made.
 */
export function giveUpPage({ id, view }: Position, next?: Settings): Pick<Showing, 'page' | 'value'> {
  return { page: 'giveUp', value: `${id} ${view.turn} ${next ? packSettings(next) : ''}` };
}

/** Draws a match in progress, with the question from `giveUpPage` if that is still about this turn. */
export function playScreen(shown: ShownMatch, { page, value = '', notice }: Showing, t: Translate): Screen {
  const { game, position } = shown;
  const [id, turn, packed] = value.split(' ');
  if (page !== 'giveUp' || id !== position.id || Number(turn) !== position.view.turn)
    return boardScreen(shown, t, noticeIn(t, notice));
  const next = packed ? game.setup?.change(game.standard, unpackSettings(packed)) : undefined;
  return giveUpScreen(shown, t, next?.ok ? next.value : undefined);
}

/** Asks before a game is given up, with the board still in sight. `next` is a game to start in its place. */
function giveUpScreen(shown: ShownMatch, t: Translate, next?: Settings): Screen {
  const { game, position } = shown;
  const { fields = [], ...board } = boardScreen(shown, t);
  const question = next
    ? t('giveUp.replace', { settings: game.setup?.describe(next, t) ?? '' })
    : t('giveUp.ask');
  const no: Button = { label: t('button.back'), intent: onTurn(position, 'show') };
  const yes: Button = {
    label: t('button.yesGiveUp'),
    intent: next ? onTurn(position, 'replace', packSettings(next)) : onTurn(position, 'resign'),
    style: 'danger',
  };
  return {
    ...board,
    fields: fields.with(-1, { name: question, value: stakesOf(position, t) }),
    // An answer that leads to a board goes in the bottom row, so that a double tap makes no move (see `Screen.rows`).
    rows: next && game.pad.kind === 'aim' ? [[yes, no]] : [[yes], [no]],
  };
}

function stakesOf({ view, kind, revealed }: Position, t: Translate): string {
  if (kind === 'race') return t('race.giveUp');
  if (revealed) return t('giveUp.testing');
  const stakes = view.turn === 0 ? t('giveUp.untouched') : t('giveUp.loss');
  return kind === 'daily' ? `${stakes} ${t('giveUp.daily')}` : stakes;
}
