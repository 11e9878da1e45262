export function heading(title: string): void {
  console.log(`\n${title}`);
}

/** Prints one figure. A missed target is marked, and fails the run. */
export function report(
  name: string,
  value: string,
  target?: { readonly text: string; readonly met: boolean },
): void {
  const verdict = target ? `${target.met ? 'met' : 'MISSED'}: ${target.text}` : '';
  console.log(`  ${name.padEnd(52)} ${value.padEnd(26)} ${verdict}`.trimEnd());
  if (target && !target.met) process.exitCode = 1;
}

/** Prints the median of one ratio a round, and their range. */
export function reportRatios(
  name: string,
  ratios: readonly number[],
  text: string,
  meets: (ratio: number) => boolean,
): void {
  report(name, spreadOf(ratios), { text, met: meets(median(ratios)) });
}

export function spreadOf(ratios: readonly number[]): string {
  return `${median(ratios).toFixed(2)}× (${Math.min(...ratios).toFixed(2)}–${Math.max(...ratios).toFixed(2)})`;
}

export function percentile(values: readonly number[], fraction: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))] ?? NaN
  );
}

export function percent(fraction: number): string {
  return `${(100 * fraction).toFixed(1)}%`;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}
