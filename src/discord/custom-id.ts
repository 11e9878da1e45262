import { ACTIONS, type Action, ANYONE, type Intent, MATCH_KINDS, type MatchKind } from '../app/request.js';
import type { Addresser } from './render.js';

/**
 * A custom id says everything about a control, so that it works after a restart:
 * `game:action:owner:match:turn:value`, and then `:kind` unless it is about the ordinary game.
 */
export interface CustomId extends Intent {
  readonly game: string;
  readonly owner: string;
  readonly kind: MatchKind;
}

const FORMAT = /^([a-z-]+):([a-z]+):(\d{1,20}):([\w-]{0,16}):(\d{0,9}):([\w=&-]*)(?::([a-z]+))?$/;

export function writeCustomId(game: string, owner: string, intent: Intent): string {
  const { action, match = '', turn = '', value = '', kind = 'ordinary' } = intent;
  return `${game}:${action}:${owner}:${match}:${turn}:${value}${kind === 'ordinary' ? '' : `:${kind}`}`;
}

/** Addresses the controls of an answer to this user. */
export function addresser(shown: string, user: string): Addresser {
  return ({ intent, game = shown }) => writeCustomId(game, intent.forAnyone ? ANYONE : user, intent);
}

export function readCustomId(text: string): CustomId | undefined {
  const [, game, name, owner, match, turn, value, kindName] = FORMAT.exec(text) ?? [];
  const action = ACTIONS.find((known) => known === name);
  if (!game || !action || !owner) return undefined;
  const kind = kindName ? MATCH_KINDS.find((known) => known === kindName) : impliedKind(action, match);
  return (
    kind && {
      game,
      action,
      owner,
      kind,
      match: match || undefined,
      turn: turn ? Number(turn) : undefined,
      value,
    }
  );
}

/** Buttons posted by version 1.0 name no kind. Their Dailies are known by the action, or by the match's id. */
function impliedKind(action: Action, match = ''): MatchKind {
  return action === 'daily' || match.startsWith('day-') ? 'daily' : 'ordinary';
}
