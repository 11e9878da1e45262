import type { Field } from '../../core/board.js';
import { BOT_LEVELS, type DuelRules, type DuelView, otherSide } from '../../core/duel.js';
import type { Game } from '../../core/game.js';
import { inertName } from '../../core/names.js';
import type { Translate } from '../../core/phrase.js';
import { aimedBoard, padRows, pointerOf } from '../pad/rows.js';
import type { Action, Intent } from '../screen/intent.js';
import type { Button, Row, Screen } from '../screen/screen.js';
import { lines } from '../screen/text.js';
import type { ShownContestant } from './hidden.js';
import { type AcceptedDuel, botLevelOf, type Challenge, type DuelResult, type DuelStats } from './records.js';

/** A duel as both players may see it. */
export interface ShownDuel {
  readonly game: Game;
  readonly rules: DuelRules;
  readonly duel: Omit<AcceptedDuel, 'deal'>;
  readonly view: DuelView;
  /** Set for a private copy outside the duel's home. It has no button that would post anything. */
  readonly isAway: boolean;
  readonly scene: ReturnType<DuelRules['scene']>;
  /** The column chosen by the player to move. */
  readonly aim: number | null;
}

/** The turn number that a waiting challenge shows. Notes about it go when the duel begins at turn 0. */
export const OFFERED = -1;

/** Accept is in the bottom row, so a double tap lands on the board's harmless last row (see `Screen.rows`). */
export function challengeScreen(
  game: Game,
  rules: DuelRules,
  offer: Challenge,
  lapsed: boolean,
  t: Translate,
): Screen {
  const [challenger, invited] = offer.players;
  const name = nameOf(challenger, t);
  if (lapsed) return { text: t('duel.lapsed', { name }) };
  if (offer.phase === 'cancelled') return { text: t('duel.cancelled', { name }) };
  if (offer.phase === 'declined' && invited)
    return {
      text: invited.id
        ? t('duel.declined', { name, rival: nameOf(invited, t) })
        : t('duel.invitedLeft', { name }),
    };

  const button = (label: string, action: Action, value?: string): Button => ({
    label,
    intent: intentOn(offer, action, value),
  });
  const accept: Button = { ...button(t('button.accept'), 'accept'), style: invited ? 'success' : 'primary' };
  const cancel = button(t('button.cancel'), 'cancel');
  const bots = BOT_LEVELS.map(
    (level): Button => ({ ...button(t(`duel.bot.${level}`), 'bot', level), style: 'primary' }),
  );
  const wording = offer.opener === undefined ? 'duel.challenge' : 'duel.rematch';
  return {
    lead: invited ? t(wording, { name, rival: mentionOf(invited, t) }) : t('duel.open', { name }),
    title: titleOf(game, t),
    turn: OFFERED,
    text: lines(rules.summary(t), !invited && t('duel.openHow', { name })),
    rows: invited ? [[button(t('button.decline'), 'decline'), cancel], [accept]] : [bots, [accept, cancel]],
  };
}

export function boardScreen(shown: ShownDuel, t: Translate, notice?: string): Screen {
  const { game, rules, duel, view, scene, aim } = shown;
  const mover = duel.players[view.toMove];
  const seen = rules.seenBy(view, view.toMove);
  const intentTo = (action: Action, value?: number) => intentOn(duel, action, value?.toString());
  const hasBot = duel.players.some(botLevelOf);
  const turns = lastTurns(shown, t);
  // On a phone the mention is out of sight above the board, so the last line says again whose turn it is. A bot's
  // turn never shows, and its moves need the room.
  const toMove = !(hasBot && turns.length > 0) && `**${t('duel.toMove', { name: nameOf(mover, t) })}**`;
  const news = {
    name: notice ?? (aim === null || view.turn < 2 ? t(`${game.id}.pad`) : rules.goal(t)),
    value: lines(...turns, rules.tip(view, t), toMove),
  };
  return {
    lead: t('duel.turn', { name: mentionOf(mover, t) }),
    title: titleOf(game, t),
    turn: view.turn,
    board: aimedBoard(scene.board, pointerOf(rules.pad, seen, aim), t),
    fields: [{ name: t('duel.score'), value: bySide(shown, view.score, t) }, ...scene.fields, news],
    rows: [
      ...padRows(rules.pad, { view: seen, aim }, intentTo, t),
      [
        { label: t('button.type'), intent: intentTo('type') },
        ...(shown.isAway || hasBot ? [] : [{ label: t('button.nudge'), intent: intentTo('nudge') }]),
        { label: t('button.resign'), intent: intentTo('giveup') },
      ],
    ],
  };
}

/** The buttons are all in one bottom row, so a double tap on the winning move hits none of them (see `Screen.rows`). */
export function endScreen(shown: ShownDuel, { winner, how, record }: DuelResult, t: Translate): Screen {
  const { game, duel, view, scene } = shown;
  const [champion, loser] = [duel.players[winner], duel.players[otherSide(winner)]];
  const areBothHere = duel.players.every(({ id }) => id);
  const name = nameOf(champion, t);
  const verdict = t(`duel.won.${how}`, { name, rival: nameOf(loser, t) });
  return {
    title: titleOf(game, t),
    ...(how !== 'void' && {
      lead: t('duel.winner', { name: mentionOf(champion, t) }),
      tone: botLevelOf(champion) ? 'lost' : 'won',
    }),
    board: scene.board,
    fields: [
      { name: t('duel.score'), value: bySide(shown, view.score, t) },
      ...scene.fields,
      {
        name: t('review.result'),
        value: lines(...(how === 'hits' ? lastTurns(shown, t) : []), `**${verdict}**`),
      },
      ...(record ? [{ name: t('duel.record'), value: bySide(shown, record, t) }] : []),
    ],
    rows: [
      [
        ...(view.turn > 0 ? [{ label: t('button.review'), intent: intentOn(duel, 'review') }] : []),
        ...(shown.isAway || !areBothHere
          ? []
          : [
              {
                label: t('button.rematch'),
                intent: intentOn(duel, 'rematch'),
                style: 'success' as const,
              },
            ]),
        { label: t('button.menu'), intent: { action: 'menu', value: 'private', forAnyone: true } },
      ],
    ],
  };
}

/** The harmless answer is in the bottom row, where a double tap would land (see `Screen.rows`). */
export function questionRows(duel: AcceptedDuel, answer: 'resign' | 'claim', t: Translate): Row[] {
  const intent = { ...intentOn(duel, answer), turn: duel.moves.length === 0 ? 0 : undefined };
  return [
    [
      answer === 'resign'
        ? { label: t('button.yesResign'), intent, style: 'danger' }
        : { label: t('button.claim'), intent, style: 'success' },
    ],
    [
      {
        label: t(answer === 'resign' ? 'button.keepPlaying' : 'button.keepWaiting'),
        intent: intentOn(duel, 'back'),
      },
    ],
  ];
}

export function statsField(stats: DuelStats, t: Translate): Field | undefined {
  const records = (['people', ...BOT_LEVELS] as const).flatMap((opposition) => {
    const name = opposition === 'people' ? t('duel.people') : t(`duel.bot.${opposition}`);
    const record = stats[opposition];
    return record ? [`${name}: ${t('stats.record', record)}`] : [];
  });
  return records.length > 0 ? { name: t('duel.stats'), value: records.join('\n') } : undefined;
}

/** A mention, for anyone who can and may have one. */
function mentionOf(player: ShownContestant, t: Translate): string {
  return botLevelOf(player) || !player.id || player.isHidden ? nameOf(player, t) : `<@${player.id}>`;
}

export function nameOf(player: ShownContestant, t: Translate): string {
  if (player.isHidden) return t('duel.hiddenPlayer');
  const level = botLevelOf(player);
  if (level) return t(`duel.bot.${level}`);
  return player.id ? inertName(player.name) : t('duel.formerPlayer');
}

/** `💥 Ann: 3 · ⭐ Ben: 2`. */
function bySide({ rules, duel }: ShownDuel, figures: readonly number[], t: Translate): string {
  const asText = duel.players.some(({ textBoard }) => textBoard);
  const scores = ([0, 1] as const).map((side) => {
    const { emoji, letter } = rules.glyphs[side];
    return `${asText ? `\`${letter}\`` : emoji}\u00A0${nameOf(duel.players[side], t)}:\u00A0${figures[side]}`;
  });
  return scores.join(' · ');
}

function lastTurns({ rules, duel, view }: ShownDuel, t: Translate): string[] {
  return rules.report(view, [nameOf(duel.players[0], t), nameOf(duel.players[1], t)], t);
}

function titleOf(game: Game, t: Translate): string {
  return `${t(`${game.id}.title`)} · ${t('button.duel')}`;
}

function intentOn({ id }: { readonly id: string }, action: Action, value?: string): Intent {
  return { action, kind: 'duel', match: id, value, forAnyone: true };
}
