import type { Pad } from '../../core/pad.js';
import type { Result } from '../../core/result.js';
import type { Move, View } from '../../core/view.js';
import type { AimKey } from '../context/aims.js';
import type { Notice, Send } from '../context/outcome.js';

/**
 * The pad's code is shared by all modes. Each mode gives it one of these: the match as the presser sees it, and
 * functions to move in it and to show it.
 */
export interface PadHolder {
  readonly pad: Pad;
  readonly view: View;
  readonly key: AimKey;
  /** The aim that was stored with the presser's last move, and that move. */
  readonly aim: number | null;
  readonly lastMove?: Move;
  /** A legal move, if the game's own example might not be one. */
  readonly example?: Move;
  /** The message on which the match's last move was made. */
  readonly movedOn?: string;
  /** Set if this match gives hints a step at a time. */
  readonly hints?: { readonly isShowing: boolean; showNext(): Send };
  /** Shows the match as it stands, with a remark on the press, such as why it was refused. */
  show(notice?: Notice): Send;
  /** Makes all of the moves or none. `aim` is the column to store as chosen afterwards. */
  play(moves: readonly Move[], aim: number | null): Result<Send | Promise<Send>>;
}
