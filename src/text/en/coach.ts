/** Hints and reviews, in any game. `../en.ts` has the notes for translators. */
export const coach = {
  'hint.try': 'Try `{move}`.',
  'hint.none': 'This game has no hints, so that everyone meets it alike.',

  // After what a pressed number tells.
  'hint.again': 'Press it again for a hint (the game then sets no record). Menu: `{command}`',
  'hint.step': '💡 Hint {n}/{steps}',
  'hint.nextStep': 'Press any number for the next step.',
  'hint.fire': 'Fire at green. A shot clears the marks.',
  // Headings over the steps that show what was certain before a miss.
  'review.missed': 'Shot {turn} missed. This was certain:',
  'review.stillCertain': 'The same building as above.',

  // Par is the number of moves that following the hints takes on average.
  'review.result': 'Result',
  'review.atPar': '{n, plural, one {Won in # move: exactly par.} other {Won in # moves: exactly par.}}',
  'review.overPar': '{n, plural, one {Won in # move} other {Won in # moves}}: {by} over the par of {par}.',
  'review.underPar': '{n, plural, one {Won in # move} other {Won in # moves}}: {by} under the par of {par}.',
  'review.lost': '{n, plural, one {Lost after # move.} other {Lost after # moves.}} Par is a win in {par}.',
  'review.gaveUp':
    '{n, plural, one {Gave up after # move.} other {Gave up after # moves.}} Par is a win in {par}.',
  'review.assisted': 'You used hints, so some of the credit is the coach’s.',
  'review.partial': 'Only the first {limit, number} moves are judged.',
  'review.accuracy': 'Accuracy',
  'review.share': '{share, number, ::percent}.',
  'review.luck': 'Luck',
  'review.luck.good': 'Luck was with you.',
  'review.luck.ordinary': 'Your luck was ordinary.',
  'review.luck.bad': 'Luck was against you.',
  'review.luck.cost':
    'Your mistakes cost about {n, plural, one {# move} other {# moves}}, and that is not counted as luck.',
  'review.costliest': 'Costliest decisions',
  'review.turn': 'Move {turn}:',
  'review.flawless': 'None. Every move you made was sound.',
  'review.gone': 'I no longer have that game: a newer one has replaced it, or you deleted your data.',
} as const;
