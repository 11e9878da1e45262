import type { Day } from '../../core/days.js';
import type { Game } from '../../core/game.js';
import type { Translate } from '../../core/phrase.js';
import { dayScore, lineFor } from '../leaderboard/screens.js';
import type { Standings } from '../leaderboard/standings.js';
import { dailyButton } from '../match/daily-screens.js';
import { lines, type Screen } from '../screen.js';

const PLACES_SHOWN = 3;

export function recapScreen(
  day: Day,
  tables: readonly { readonly game: Game; readonly standings: Standings }[],
  streak: number,
  t: Translate,
): Screen {
  const fields = tables.map(({ game, standings }) => ({
    name: t(`${game.id}.title`),
    value: lines(
      ...standings.top(PLACES_SHOWN).map((standing) => lineFor(standing, dayScore(game, standing, t))),
      t('recap.players', { n: standings.size }),
    ),
  }));
  return {
    title: t('recap.title', { day: t.day(day) }),
    text: lines(t('recap.streak', { days: streak }), t('recap.invite')),
    fields,
    rows: [tables.map(({ game }) => dailyButton(game, t(`${game.id}.title`)))],
  };
}
