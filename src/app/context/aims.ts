import { LRUCache } from 'lru-cache';

/** Says whose aim it is: one player's, in one match, between two of their moves. */
export interface AimKey {
  readonly user: string;
  readonly game: string;
  readonly match: string;
  /** How many moves they have made. An aim that is set without this number lasts until the next one is set. */
  readonly moves?: number;
}

export interface Aim {
  /** The column, counted from the pad's origin. If it is null, a row press makes no move and asks for a column. */
  readonly x: number | null;
  /** The message on which it was chosen. */
  readonly on?: string;
  /** On a pad of squares, `x` is the open square that was pressed last, or null after a shot. This is when. */
  readonly at?: number;
}

/**
 * The column that each player has chosen since their last move. Half of all presses only choose a column, so this is
 * kept in memory and not in the store. After a restart, the column is read from the pressed message.
 */
export class Aims {
  private readonly latest = new LRUCache<string, Aim & Pick<AimKey, 'moves'>>({ max: 2000 });

  get({ user, game, match, moves }: AimKey): Aim | undefined {
    const aim = this.latest.get(`${user} ${game} ${match}`);
    return (aim?.moves ?? moves) === moves ? aim : undefined;
  }

  set({ user, game, match, moves }: AimKey, { x, on, at }: Aim): void {
    this.latest.set(`${user} ${game} ${match}`, { x, on, at, moves });
  }

  /** The column to draw as chosen. */
  shown(key: AimKey, stored: number | null): number | null {
    const aim = this.get(key);
    return aim ? aim.x : stored;
  }
}
