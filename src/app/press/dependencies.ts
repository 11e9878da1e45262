import { StoreFailure, UnreadableRecord } from '../../store/errors.js';
import type { Store } from '../../store/store.js';
import type { Log } from '../../util/log.js';
import type { Aims } from '../context/aims.js';
import type { Services } from '../context/context.js';
import type { Origin } from '../context/request.js';
import type { Meter } from '../host/meter.js';
import type { Uptime } from '../host/uptime.js';
import type { Titles } from '../results/titles.js';
import type { Withdrawals } from '../results/withdrawals.js';
import type { Drafts } from './forms.js';

/**
 * What the code that handles a press needs. Unlike `Services`, these can write, so actions and views never get them.
 */
export interface Dependencies {
  readonly services: Services;
  readonly store: Store;
  readonly aims: Aims;
  readonly uptime: Uptime;
  readonly titles: Titles;
  readonly withdrawals: Withdrawals;
  readonly drafts: Drafts;
  readonly log: Log;
  readonly meter?: Meter;
}

export function reportFault({ log, meter }: Dependencies, { user }: Origin, err: unknown): undefined {
  log.error({ err, user }, 'A press failed');
  meter?.error(err instanceof StoreFailure ? 'store' : err instanceof UnreadableRecord ? 'record' : 'bug');
}
