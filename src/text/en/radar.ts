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
  'radar.histogram': 'Wins by misses',
  'radar.help.goal': 'Hit all 5 hidden buildings. A third miss loses.',
  'radar.help.clues':
    'A number counts the buildings in the 8 squares around it. Here, the 0 on the left rules out the two squares at the top left. That leaves the middle 1 only the top right: fire there.',
  'radar.help.pair.name': 'Two numbers together',
  // {shared} and {target} are symbols in a picture, which has a 1 and a 2 side by side.
  'radar.help.pair':
    'The 1 touches only the two {shared}, so they hold one building. The 2 touches them too, and needs a second: that must be {target}. Stuck? Press a number, and then again for a hint.',
  // Start with the number.
  'radar.field.hits.value': '{n} of 5',
  'radar.report.goal': 'Hit all 5 buildings. A third miss loses.',
  'radar.report.lastMiss': 'A miss at {square}. One more loses!',
  'radar.end.won':
    '{n, plural, =0 {You won with no miss!} one {You won, with # miss.} other {You won, with # misses.}}',
  'radar.end.lost': 'You lost: that was your third miss.',
  'radar.detail.noGuessing': 'No guessing needed. Stuck? Press a number: it’s free.',
  'radar.legend.certain': 'certain',
  // Each is beside the symbol for an empty square in a hint's picture.
  'radar.legend.plainlyEmpty': 'empty: beside a 0, or a number whose buildings are all hit',
  'radar.legend.empty': 'empty: ruled out already',
  // What an open square says when it is pressed. {n} is its number.
  'radar.clue.unmet':
    '💡 This {n} has {left, plural, one {# building} other {# buildings}} left to find, in {squares, plural, one {# unknown square} other {# unknown squares}} around it.',
  'radar.clue.met': '💡 This {n} has no building left to find. The unknown squares around it are empty.',
  'radar.clue.hit': '💡 You have hit that building already.',
  'radar.refusal.offBoard': '{square} is off the board: x and y run from 0 to 4.',
  'radar.refusal.open': '{square} is open already.',
  'radar.refusal.level': 'The level can be `easy`, `medium` or `hard`.',

  // A step of a hint has one `needs` for each clue that it uses, and then a conclusion. All but the numbers are symbols
  // in its picture: {clue}, {a} and {b} are clues, {shared} the squares that both touch, {target} the buildings that
  // follow, and {out} the squares that are ruled out.
  'radar.step.needs':
    '{clue} is a {number} and still needs {need, plural, one {# building} other {# buildings}}.',
  'radar.step.full':
    '{n, plural, one {Only one square is left around it, so {target} is a building.} other {Only # squares are left around it, so each {target} is a building.}}',
  'radar.step.tooFewShared':
    '{b} touches every {shared}, so together they hold at most {most}. {a} needs {n} more, so {n, plural, one {its only other square, {target}, is a building} other {its other squares, {target}, are buildings}}.',
  'radar.step.allShared':
    'What {a} needs must be among the {shared}. {b} touches every {shared}, so that fills {b} too. Any other square of {b} is empty: {out}.',
  'radar.step.total':
    '{n, plural, one {One building is still hidden, and {target} is the only square left on the board.} other {# buildings are still hidden, and only # squares are left on the board: {target}.}}',
} as const;
