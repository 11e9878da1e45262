import type { Game } from '../../core/game.js';
import { inertName } from '../../core/names.js';
import type { Translate } from '../../core/phrase.js';
import { nameAmong } from '../match/standing-lines.js';
import type { Action } from '../screen/intent.js';
import type { Button, Screen } from '../screen/screen.js';
import { clockTime, fixedTime, lines, NO_TIME } from '../screen/text.js';
import { isAnyonePlaying, type Placing } from './placings.js';
import { RACE_LENGTH_MS, type Race } from './records.js';

const WINNERS_SHOWN = 5;

/**
 * The race's public message. Race again is not in the bottom row, so a double tap on Finish cannot start a race (see
 * `Screen.rows`).
 */
export function tableScreen(
  game: Game,
  race: Race,
  placings: readonly Placing[],
  most: number,
  t: Translate,
): Screen {
  const button = (label: string, action: Action, style?: Button['style']): Button => ({
    label,
    intent: { action, kind: 'race', match: race.id, forAnyone: true },
    style,
  });
  const menu: Button = {
    label: t('button.menu'),
    intent: { action: 'menu', value: 'private', forAnyone: true },
  };
  const isOver = race.endedAt !== undefined;
  const wins = race.wins
    .slice(0, WINNERS_SHOWN)
    .map((winner) => `${nameAmong([...race.wins, ...placings], winner)}: ${winner.wins}`);
  if (race.wins.length > wins.length) wins.push(t('ranks.more', { n: race.wins.length - wins.length }));
  return {
    title: raceTitle(game, t),
    tone: isOver ? 'won' : undefined,
    turn: isOver ? undefined : turnOfTable(placings),
    text:
      lines(!isOver && `${invitationTo(race, placings, t)}\n`, tableOf(game, race, placings, most, t)) ||
      undefined,
    fields: [
      ...(isOver
        ? []
        : [
            { name: t('race.host'), value: hostOf(race, t) },
            { name: t('race.ends'), value: fixedTime(race.startedAt + RACE_LENGTH_MS) },
          ]),
      ...(wins.length > 0 ? [{ name: t('race.wins'), value: wins.join(' · ') }] : []),
    ],
    rows: isOver
      ? [
          [button(t('button.raceAgain'), 'race', 'success')],
          [placings.length > 0 ? button(t('button.review'), 'join') : menu],
        ]
      : [[button(t('button.join'), 'join', 'success'), button(t('button.finish'), 'finish')]],
  };
}

/**
 * A table has no turns, but a note about it needs a number that changes when the note goes stale. This one says whether
 * anyone is still playing.
 */
export function turnOfTable(placings: readonly Placing[]): number {
  return Number(isAnyonePlaying(placings));
}

function invitationTo({ deals }: Race, placings: readonly Placing[], t: Translate): string {
  return placings.length > 0 && !isAnyonePlaying(placings)
    ? t('race.allDone')
    : t('race.invite', { boards: deals.length });
}

/** A race that was stored with no name has only its host's id. */
function hostOf({ host, hostName }: Race, t: Translate): string {
  if (!host) return t('duel.formerPlayer');
  return hostName === undefined ? `<@${host}>` : inertName(hostName);
}

export function raceTitle(game: Game, t: Translate): string {
  return `${t(`${game.id}.title`)} · ${t('button.race')}`;
}

/** So many lines and a count of the rest, and the viewer's own line wherever they are. */
export function tableOf(
  game: Game,
  race: Race,
  placings: readonly Placing[],
  most: number,
  t: Translate,
  viewer?: string,
): string {
  if (placings.length === 0) return race.endedAt === undefined ? t('race.empty') : '';
  const shown = placings.filter(({ user }, index) => index < most || user === viewer);
  return lines(
    ...shown.flatMap((placing, index) => [
      placing.state !== 'done' &&
        placing.state !== shown[index - 1]?.state &&
        `**${t(`race.${placing.state}`)}**`,
      lineOf(game, race, placing, racerName(placings, placing, t), t) +
        (placing.user === viewer ? ` ${t('ranks.you')}` : ''),
    ]),
    placings.length > shown.length && t('ranks.more', { n: placings.length - shown.length }),
  );
}

/** It shows all that decides the order. */
function lineOf(game: Game, race: Race, placing: Placing, name: string, t: Translate): string {
  const { place, state, boards, moves, ms } = placing;
  if (state === 'left') return name;
  const toCome = state === 'playing' ? '⬜' : '❌';
  const strip = race.deals.map((_, index) => (boards[index] ? (boards[index].won ? '🟩' : '❌') : toCome));
  const line = `${name} ${strip.join('')}`;
  return place
    ? `**#${place}** ${line} ${t(`${game.id}.score`, { n: moves })} · ${ms === undefined ? NO_TIME : clockTime(ms)}`
    : line;
}

function racerName(placings: readonly Placing[], placing: Placing, t: Translate): string {
  return placing.user ? nameAmong(placings, placing) : t('duel.formerPlayer');
}
