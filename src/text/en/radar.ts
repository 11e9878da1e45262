/** What Radar says. `../en.ts` has the notes for translators. */
export const radar = {
  // Radar also uses several of Missiles' entries. A clue is an open square with a number on it.
  'radar.title': '🛰️ Radar',
  'radar.pitch': 'Five buildings and seven missiles. The numbers tell you where to fire, with no guessing.',
  'radar.score': '{n, plural, one {# shot} other {# shots}}',
  'radar.level.easy': 'Easy',
  'radar.level.medium': 'Medium',
  'radar.level.hard': 'Hard',
  'radar.pad': 'A number counts the buildings in the 8 squares around it. Press a square to fire.',
  'radar.histogram': 'Games by shots',
  'radar.accuracy': 'The share of your shots that hit.',
  'radar.help.goal': 'Hit all 5 hidden buildings. You have 7 missiles, so a third miss loses.',
  'radar.help.clues':
    'A number counts the buildings in the 8 squares around it. Here, the 0 on the left rules out the two squares at the top left. That leaves the middle 1 only the top right: fire there.',
  'radar.help.reasoning.name': 'You never need to guess',
  'radar.help.reasoning':
    'When no number is enough alone, compare two that share squares, or count what is left of the 5.',
  // Start with the number.
  'radar.field.hits.value': '{n} of 5',
  'radar.report.goal': 'Hit all 5 buildings. A third miss loses.',
  'radar.report.lastMiss': 'A miss at {square}. One more loses!',
  'radar.end.lost': 'You lost: that was your third miss.',
  'radar.detail.noGuessing': 'You never need to guess.',
  'radar.legend.certain': 'certain',
  // What an open square says when it is pressed. {n} is its number.
  'radar.clue.unmet':
    '💡 This {n} has {left, plural, one {# building} other {# buildings}} left to find, in {squares, plural, one {# unknown square} other {# unknown squares}} around it.',
  'radar.clue.met': '💡 This {n} has no building left to find. The unknown squares around it are empty.',
  'radar.clue.hit': '💡 You have hit that building already.',
  'radar.refusal.offBoard': '{square} is off the board: x and y run from 0 to 4.',
  'radar.refusal.open': '{square} is open already.',
  'radar.refusal.level': 'The level can be `easy`, `medium` or `hard`.',
  'radar.review.missed': '`{square}` missed.',
  // A proof is an optional premise and then one of the three conclusions. {clues} and {squares} are lists: 0,1 · 2,2.
  'radar.proof.premise':
    '{n, plural, one {The clue at {clues} rules out {squares}.} other {Between them, the clues at {clues} rule out {squares}.}}',
  // {n} and {m} are the numbers shown on the squares {clue} and {other}.
  'radar.proof.one': '`{square}` was certain: the {n} at {clue} has just enough squares left.',
  // {need} and {most} count buildings. {most} can be 1 or more.
  'radar.proof.two':
    '`{square}` was certain: the {n} at {clue} still needs {need}, and can share at most {most} with the {m} at {other}. So its other squares are all buildings.',
  'radar.proof.again': '`{square}` was still certain.',
  // Under a small picture of the board.
  'radar.proof.key':
    '{certain} certain · {empty} empty. A square is named column,row from 0,0 at the top left.',
  'radar.proof.total': '`{square}` was certain: only as many squares were left as buildings.',
} as const;
