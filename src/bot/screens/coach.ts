import type { Mistake } from '../../core/coach.js';
import type { Game } from '../../core/game.js';
import { count, percent } from '../../core/text.js';
import { type Match, statusOf } from '../match.js';
import type { Screen } from '../screen.js';

const MISTAKES_SHOWN = 3;

const say = {
  hint: (move: string, reason: string) => `Try \`${move}\`. ${reason}`,
  assisted: 'This game is now marked assisted, and sets no record.',
  wonAgainstPar: (turns: string, par: number, over: number) =>
    over === 0
      ? `Won in ${turns}: exactly par.`
      : `Won in ${turns}: ${Math.abs(over)} ${over > 0 ? 'over' : 'under'} the par of ${par}.`,
  lostAgainstPar: (turns: string, par: number) => `Lost after ${turns}. Par is a win in ${par}.`,
  gaveUp: (turns: string, par: number) => `Gave up after ${turns}. Par is a win in ${par}.`,
  flawless: 'None. Every move you made was sound.',
  mistake: (turnName: string, { turn, what, better }: Mistake) =>
    `**On ${turnName} ${turn}:** ${what} Better: ${better}.`,
};

export function hintScreen(game: Game, match: Match): Screen {
  const { move, reason, map } = game.coach.hint(match.view);
  const text = match.assisted ? say.hint(move, reason) : `${say.hint(move, reason)}\n${say.assisted}`;
  return { title: `${game.title} · Hint`, text, board: map };
}

export function reviewScreen(game: Game, match: Match): Screen {
  const { accuracy, accuracyMeans, luck, par, mistakes } = game.coach.review(match.view);
  const { turn } = match.view;
  const turns = count(turn, game.turnName);
  const costliest = mistakes.toSorted((a, b) => b.cost - a.cost || a.turn - b.turn).slice(0, MISTAKES_SHOWN);
  return {
    title: `${game.title} · Review`,
    fields: [
      {
        name: 'Result',
        value:
          statusOf(match) === 'won'
            ? say.wonAgainstPar(turns, par, turn - par)
            : (match.gaveUp ? say.gaveUp : say.lostAgainstPar)(turns, par),
      },
      { name: 'Accuracy', value: `${percent(accuracy, 0)}. ${accuracyMeans}` },
      { name: 'Luck', value: luck },
      {
        name: 'Costliest decisions',
        value: costliest.map((mistake) => say.mistake(game.turnName, mistake)).join('\n\n') || say.flawless,
      },
    ],
  };
}
