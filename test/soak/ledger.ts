/**
 * Compares what a player was told with the moves stored. `attempts` are in the order made, no two with the same
 * move, and each is `made`, `refused` or `unknown`. Returns what is wrong.
 */
export function audit(attempts, storedMoves) {
  const stored = storedMoves.map(String);
  const problems = [];
  for (const { move, fate } of attempts) {
    const times = stored.filter((one) => one === String(move)).length;
    if (times > 1) problems.push(`${move} was applied ${times} times`);
    if (times === 0 && fate === 'made') problems.push(`${move} was answered, and is lost`);
    if (times > 0 && fate === 'refused') problems.push(`${move} was refused, and is stored`);
  }
  const attempted = attempts.map(({ move }) => String(move));
  for (const move of stored)
    if (!attempted.includes(move)) problems.push(`${move} is stored, and nobody made it`);
  return problems;
}
