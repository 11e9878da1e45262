import type { HuntView, Step } from './view.js';
import { VISITS_PER_CHEST } from './view.js';

/** As many symbols as fit one line on a phone, beside the two at its ends. */
const LONGEST = 10;

/**
 * The latest chests and robberies, in order. A chest's symbol says how many digs it took. Empty squares are never shown
 * one by one: counting them would locate the finds.
 */
export function story({ last, status }: HuntView): string {
  const steps: Step[] = [];
  for (let step = last; step; step = step.earlier) steps.push(step);
  let digs = 0;
  const events = steps.reverse().flatMap(({ found }) => {
    if (found === 'bandit' || found === 'nothing' || found === VISITS_PER_CHEST) digs++;
    if (found !== VISITS_PER_CHEST) return found === 'bandit' ? ['🦹'] : [];
    const taken = digs;
    digs = 0;
    return [taken <= 2 ? '⚡' : taken <= 4 ? '🚶' : '🐌'];
  });
  return (
    (events.length > LONGEST ? '…' : '') + events.slice(-LONGEST).join('') + (status === 'won' ? '🏆' : '🏳️')
  );
}
