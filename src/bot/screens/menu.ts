import type { Field } from '../../core/board.js';
import type { Game } from '../../core/game.js';
import { count } from '../../core/text.js';
import { packSettings } from '../custom-id.js';
import { isInProgress, type Match } from '../match.js';
import { currentDaily } from '../progress/daily.js';
import type { Button, Row, Screen } from '../screen.js';
import type { Session } from '../session.js';
import { dailyField } from './daily.js';

const say = {
  inProgress: (turns: string) => ({
    name: 'Game in progress',
    value: `It will wait for you, with ${turns} made.`,
  }),
  nextGame: 'Next game',
  gettingBetter: {
    name: 'Getting better',
    value:
      '**Hint** names the best move and says why, but that game sets no record. **Review**, at the end, tells skill from luck. The **Daily** is one board for everyone: one try, and no hints.',
  },
  howToPlay: (title: string) => `${title} · How to play`,
  goodbye: (game: Game) => `Thanks for playing! Type \`/${game.id}\` to come back.`,
};

export function menuScreen(session: Session, notice?: string): Screen {
  const { game } = session;
  const match = session.match(false);
  const fields: Field[] = [];
  if (match && isInProgress(match)) fields.push(say.inProgress(count(match.view.turn, game.turnName)));
  fields.push(dailyField(session));
  if (game.setup) fields.push({ name: say.nextGame, value: game.setup.describe(session.settings) });
  return {
    title: game.title,
    text: [game.pitch, notice].filter(Boolean).join('\n'),
    fields,
    rows: menuRows(session),
  };
}

/** The menu's controls, which the end screen of `ended` carries too. */
export function menuRows(session: Session, ended?: Match): Row[] {
  const { game, player, settings } = session;
  const { setup } = game;
  // A player who came from the Daily's board expects the green button to take them back to it.
  const daily = session.request.daily && !ended ? currentDaily(session) : undefined;
  const green: Button =
    daily && isInProgress(daily)
      ? { label: 'Resume', intent: { action: 'show', match: daily.id } }
      : { label: isInProgress(session.match(false)) ? 'Resume' : 'Play', intent: { action: 'play' } };
  const main: Button[] = [
    { ...green, style: 'success' },
    { label: 'Daily', intent: { action: 'daily' }, style: 'primary' },
    { label: 'How to play', intent: { action: 'help' } },
  ];
  const progress: Button[] = [
    { label: 'Stats', intent: { action: 'stats' } },
    { label: 'Leaderboard', intent: { action: 'leaderboard' } },
  ];
  const other: Button[] = [
    {
      label: player.textBoard ? 'Emoji board' : 'Text board',
      intent: { action: 'style', match: ended?.id, value: player.textBoard ? 'emoji' : 'text' },
    },
    { label: 'Quit', intent: { action: 'quit' } },
  ];
  if (!setup) return [main, progress, other];

  const current = packSettings(settings);
  const options = setup.layouts.map((layout) => {
    const value = packSettings(layout);
    return { label: setup.describe(layout), value, chosen: value === current };
  });
  // Custom counts match no option, which leaves the placeholder to show them.
  const layouts: Row = { placeholder: setup.describe(settings), intent: { action: 'settings' }, options };
  return [
    main,
    progress,
    layouts,
    [{ label: setup.form.label, intent: { action: 'form', value: current } }, ...other],
  ];
}

export function helpScreen(game: Game): Screen {
  return { title: say.howToPlay(game.title), fields: [...game.howToPlay, say.gettingBetter] };
}

export function goodbyeScreen(game: Game): Screen {
  return { text: say.goodbye(game) };
}
