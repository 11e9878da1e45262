import {
  ACTIONS,
  ANYONE,
  type Intent,
  MATCH_KINDS,
  type MatchKind,
  PANEL_ACTIONS,
} from '../app/screen/intent.js';
import type { Button } from '../app/screen/screen.js';

/**
 * A custom id holds everything that a control needs, so that it still works after a restart. It is written
 * `game:action:owner:match:number:value`, followed by `:kind` unless it is about the ordinary game. The number is the
 * game's turn, or on a settings panel 1 if that was opened from a leaderboard. A modal's id ends in `#` and a tag,
 * which is ignored (see `tagged`).
 */
export interface CustomId extends Intent {
  readonly game: string;
  readonly owner: string;
  readonly kind: MatchKind;
}

/** Gives a control its custom id. */
export type Addresser = (control: Pick<Button, 'intent' | 'game'>) => string;

const FORMAT = /^([a-z-]+):([a-z]+):(\d{1,20}):([\w-]{0,16}):(\d{0,9}):([\w=&-]*)(?::([a-z]+))?(?:#\w+)?$/;

/**
 * How many tags there are: as many as fit five characters. The number is odd, because interaction ids often end in many
 * zero bits and would otherwise share a tag.
 */
const TAGS = 36n ** 5n - 1n;

export function writeCustomId(game: string, owner: string, intent: Intent): string {
  const { action, match = '', turn = '', value = '', kind = 'ordinary' } = intent;
  const number = intent.fromLeaderboard ? 1 : turn;
  return `${game}:${action}:${owner}:${match}:${number}:${value}${kind === 'ordinary' ? '' : `:${kind}`}`;
}

/** Addresses the controls of an answer to this user. */
export function addresser(shown: string, user: string): Addresser {
  return ({ intent, game = shown }) => writeCustomId(game, intent.forAnyone ? ANYONE : user, intent);
}

/** Phones remember what was typed into a modal by its id, so each opening gets an id of its own. */
export function tagged(customId: string, interactionId: string): string {
  return `${customId}#${(BigInt(interactionId) % TAGS).toString(36)}`;
}

/** A control whose action we do not know still gives its game and its kind. */
export function readCustomId(text: string): (Omit<CustomId, 'action'> & Partial<CustomId>) | undefined {
  const [, game, name, owner, match, number, value, kindName = 'ordinary'] = FORMAT.exec(text) ?? [];
  const kind = MATCH_KINDS.find((known) => known === kindName);
  if (!game || !owner || !kind) return undefined;
  const action = ACTIONS.find((known) => known === name);
  const fromLeaderboard = number === '1' && PANEL_ACTIONS.some((known) => known === action);
  return {
    game,
    action,
    owner,
    kind,
    match: match || undefined,
    turn: number && !fromLeaderboard ? Number(number) : undefined,
    fromLeaderboard: fromLeaderboard || undefined,
    value,
  };
}
