/** What Missiles says. `../en.ts` has the notes for translators. */
export const missiles = {
  'missiles.title': '🚀 Missiles',
  'missiles.pitch':
    'Ten buildings are hidden on the grid. Read the UAV’s clues and hit them all with 50 missiles.',
  'missiles.score': '{n, plural, one {# shot} other {# shots}}',
  'missiles.pad': 'Press an x to aim, then a y to fire.',
  'missiles.prompt': 'Target as x,y, or several for a salvo',
  'missiles.histogram': 'Games by shots',
  'missiles.accuracy': 'Your shots’ chances, against the best on offer each turn.',

  'missiles.help.goal': 'Hit all 10 hidden buildings before your 50 missiles run out.',
  'missiles.help.clues.name': 'Clues',
  'missiles.help.clues':
    'Each inner building leaves a marker on its own square or one of the 8 around it, as above. Two can share a marker, and those on the edge leave none.',
  'missiles.help.firing.name': 'Firing',
  'missiles.help.firing':
    'Press an **x** button to aim at a column, then a **y** button to fire. Or press **Type…** and enter `3,1`, or a salvo like `3,1 4,1`.',

  'missiles.field.missiles': 'Missiles',
  // Start with the number.
  'missiles.field.missiles.value': '{n} left',
  'missiles.field.hits': 'Hits',
  // Start with the number.
  'missiles.field.hits.value': '{n} of 10',
  'missiles.field.markers': 'UAV markers',
  'missiles.field.markers.none': 'None: look along the edge',

  'missiles.legend.unknown': 'unknown',
  'missiles.legend.hit': 'hit',
  'missiles.legend.miss': 'miss',
  'missiles.legend.marker': 'marker',
  'missiles.legend.building': 'building',
  'missiles.legend.best': 'best',
  // The hint's map: each square's chance of holding a building. With “best”, the four must fit one line.
  'missiles.legend.likely': '>{high, number, ::percent}',
  'missiles.legend.fair': '>{low, number, ::percent}',
  'missiles.legend.unlikely': '≤{low, number, ::percent}',
  'missiles.legend.empty': 'empty',

  'missiles.report.goal': 'Hit all 10 hidden buildings.',
  'missiles.report.hit': 'A hit at {square}!',
  'missiles.report.miss': 'A miss at {square}.',
  'missiles.report.salvo':
    '{hits, plural, =0 {No hits} one {# hit} other {# hits}} in {shots, plural, one {# shot} other {# shots}}.',
  // Under the first board. Keep it very short.
  'missiles.detail.markers': 'A UAV marker is on or beside a building. Edge buildings leave none.',
  // `squares` is a list such as 3,1 · 4,1.
  'missiles.detail.salvo': '{n, plural, one {A hit at {squares}.} other {Hits at {squares}.}}',

  // A heading: one line on a phone.
  'missiles.duel.goal': 'First to 6 hits wins.',
  'missiles.duel.summary':
    'First to 6 of the 11 buildings wins. A hit fires again, except on the opening shot.',

  'missiles.duel.again': 'A hit fires again!',

  // Items of a list after a name: "Ann: hit 3,1 · miss 4,1".
  'missiles.duel.hit': 'hit {square}',
  'missiles.duel.miss': 'miss {square}',

  'missiles.end.won': 'You won with {n, plural, one {# missile} other {# missiles}}!',
  'missiles.end.lost': 'You lost, with {n, plural, one {# building} other {# buildings}} still standing.',
  'missiles.end.gaveUp': 'You gave up and lost after {n, plural, one {# shot} other {# shots}}.',

  'missiles.refusal.offBoard': '{square} is off the board: x and y run from 0 to 7.',
  'missiles.refusal.repeated': 'You can’t fire at {square} twice.',
  'missiles.refusal.tooMany': 'That is {n, plural, one {# missile} other {# missiles}} more than you have.',
  'missiles.refusal.unreadable': 'I can’t read {typed} as a target.',
  'missiles.refusal.unpaired': 'Each target needs one x and one y, and {typed} doesn’t pair up.',
  'missiles.refusal.ambiguous': 'I can’t tell which numbers go together in {typed}.',

  // Between the targets of a salvo: “3,1 and 4,1”.
  'missiles.words.joining': 'and, then',

  // “Try `3,1`.”, the first of these and one of the others must fit two lines on a phone, or three at most.
  'missiles.hint.likeliest': 'It is likeliest: {chance, number, ::percent .0}.',
  'missiles.hint.edge': 'Edge buildings leave no marker.',
  'missiles.hint.freshMarker': 'No hit explains its marker yet.',
  'missiles.hint.tooFewHits': 'The markers here outnumber their hits.',
  'missiles.hint.sharedMarker': 'Buildings can share a marker.',
  'missiles.lesson.unmarked': 'An inner square with no marker on or beside it is always empty.',

  'missiles.review.empty': '`{square}` had to be empty.',
  'missiles.review.longShot': '`{square}` had a chance of {chance, number, ::percent .0}.',
  'missiles.review.better': 'Better was `{square}`, at {chance, number, ::percent .0}.',
  // `share` is the hits over the shots.
  'missiles.review.chances':
    'You got {paid, plural, one {# hit} other {# hits}} in {tries, plural, one {# shot} other {# shots}}, or {share, number, ::percent}. Your average chance of a hit was {chance, number, ::percent}.',
} as const;
