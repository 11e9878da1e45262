import type { HuntView } from './view.js';

const LONGEST = 24;

/** The latest payouts and robberies, in order. Empty squares are left out: counting them would locate the finds. */
export function story({ last, status }: HuntView): string {
  const events: string[] = [];
  for (let step = last; step && events.length <= LONGEST; step = step.earlier) {
    if (step.found !== 'nothing') events.unshift(step.found === 'bandit' ? '🦹' : '💰');
  }
  const start = events.length > LONGEST ? '…' : '🤠';
  return start + events.slice(-LONGEST).join('') + (status === 'won' ? '🏆' : '🏳️');
}
