/** What Treasure Hunt says. `../en.ts` has the notes for translators. */
export const treasureHunt = {
  'treasurehunt.title': '🧭 Treasure Hunt',
  'treasurehunt.pitch': 'Find the hidden chests and dodge the bandits. 100 coins wins.',
  'treasurehunt.score': '{n, plural, one {# move} other {# moves}}',
  'treasurehunt.pad': 'Pick left/right, then up/down to jump.',
  'treasurehunt.prompt': 'How far up or down, and left or right?',
  'treasurehunt.histogram': 'Games by moves',
  'treasurehunt.accuracy': 'The share of your moves that were as good as the coach’s.',

  'treasurehunt.help.goal':
    'Collect 100 coins. A chest pays 10 at each of three visits, so go back to it. Then it becomes a bandit, who takes all your coins.',
  'treasurehunt.help.moving.name': 'Moving',
  'treasurehunt.help.moving':
    'Jump to any square: press left or right, then up or down. Or press **Type…** and enter `{move}`.',

  'treasurehunt.help.clues':
    'A number counts the chests that began in the 8 squares around it. The 0 at A2 rules out A3 and B3, so the 1 at B2 means C3. Without clues, you must remember what you found.',

  'treasurehunt.field.found': 'Found',
  // Chests that have paid three times, and are now bandits.
  'treasurehunt.field.emptied': 'Emptied',
  'treasurehunt.field.coins': 'Coins',
  // Start with the number.
  'treasurehunt.field.coins.value': '{n} of 100',
  'treasurehunt.field.moves': 'Moves',
  'treasurehunt.field.chests': 'Chests',
  'treasurehunt.field.bandits': 'Bandits',

  'treasurehunt.legend.you': 'you',
  'treasurehunt.legend.visited': 'visited',
  'treasurehunt.legend.unexplored': 'unexplored',
  // Beside a 1: a number counts the chests around its square.
  'treasurehunt.legend.clue': 'chests around',
  'treasurehunt.legend.chest': 'chest',
  'treasurehunt.legend.bandit': 'bandit',

  'treasurehunt.report.goal': 'Find chests to collect 100 coins.',
  'treasurehunt.report.nothing': 'Nothing at {square}.',
  'treasurehunt.report.start':
    'You start at {square}: {n, plural, one {# chest} other {# chests}} around it.',
  'treasurehunt.report.clue': '{square} is empty: {n, plural, one {# chest} other {# chests}} around it.',
  'treasurehunt.detail.clues': 'Each empty square shows how many of the 8 around it began with a chest.',
  'treasurehunt.report.bandit':
    '{coins, plural, =0 {A bandit at {square}! You had no coins.} other {A bandit at {square} took # coins!}}',
  'treasurehunt.report.chest': 'A chest at {square}: +10 coins!',
  'treasurehunt.report.emptied': '+10 coins! Chest {square} is now a bandit.',
  // Each is said of a chest that has just been found, and must fit one line on a phone.
  'treasurehunt.detail.payouts': '×2: come back, and it pays twice more.',
  'treasurehunt.detail.comeBack': 'Come back: it pays twice more.',
  'treasurehunt.detail.hopeless': '⚠️ This game can no longer be won.',

  // A heading: one line on a phone.
  'treasurehunt.duel.goal': 'First to 70 coins wins.',
  'treasurehunt.duel.summary':
    'Take turns on one board with clues. The first to 70 coins wins, or the richer if the chests run out. A chest that you find pays your rival too, unless you are standing on it.',
  // Each follows a name, and must fit the rest of one line: "Ann: on C5, 2 chests around".
  'treasurehunt.duel.clue': 'on {square}, {n, plural, one {# chest} other {# chests}} around',
  'treasurehunt.duel.chest': '+10 from the chest at {square}',
  'treasurehunt.duel.emptied': '+10, and {square} is now a bandit',
  'treasurehunt.duel.bandit':
    '{coins, plural, =0 {met a bandit at {square}} other {robbed of # at {square}}}',

  'treasurehunt.end.won': 'You won in {n, plural, one {# move} other {# moves}}!',
  'treasurehunt.end.lost': 'You lost after {n, plural, one {# move} other {# moves}}: no chests are left.',
  'treasurehunt.end.gaveUp': 'You gave up and lost after {n, plural, one {# move} other {# moves}}.',

  // A button, and the title of its form: at most 45 characters each. The two `help` lines: at most 100.
  'treasurehunt.setup.button': 'Chests & bandits…',
  'treasurehunt.setup.title': 'Chests & bandits',
  'treasurehunt.setup.chests.help': 'At least 4. More chests make a shorter hunt.',
  'treasurehunt.setup.bandits.help': '0 or more. Each chest and bandit needs a square of its own.',
  'treasurehunt.setup.summary':
    '{size}×{size} · {chests, plural, one {# chest} other {# chests}} · {bandits, plural, one {# bandit} other {# bandits}}',

  'treasurehunt.setup.clues': '8×8 with clues',

  'treasurehunt.refusal.cluesAlone':
    'The game with clues is always 8×8, with 10 chests and 5 bandits. For other numbers, pick another layout first.',
  'treasurehunt.refusal.occupied': 'Your rival is standing on {square}.',
  'treasurehunt.refusal.size': 'The size can be 8, 10 or 12.',
  'treasurehunt.refusal.chestsNotWhole': '{typed} won’t do for chests: use a whole number, like `10`.',
  'treasurehunt.refusal.banditsNotWhole': '{typed} won’t do for bandits: use a whole number, like `5`.',
  'treasurehunt.refusal.fewChests': 'You need at least 4 chests, because three pay only 90 coins.',
  'treasurehunt.refusal.fewBandits': 'The number of bandits must be 0 or more.',
  'treasurehunt.refusal.crowded':
    '{size}×{size} has room for {room} chests and bandits together, and {chests} + {bandits} is {total}.',
  'treasurehunt.refusal.standingStill': 'You can’t stand still.',
  // `n` is the number of squares between the player and that edge.
  'treasurehunt.refusal.up':
    'Off the grid: {n, plural, =0 {you can’t go up} other {at most # up}} from here.',
  'treasurehunt.refusal.down':
    'Off the grid: {n, plural, =0 {you can’t go down} other {at most # down}} from here.',
  'treasurehunt.refusal.left':
    'Off the grid: {n, plural, =0 {you can’t go left} other {at most # left}} from here.',
  'treasurehunt.refusal.right':
    'Off the grid: {n, plural, =0 {you can’t go right} other {at most # right}} from here.',
  // D5 is a square, and also short for “down 5”. Both `toSquare` and `move` are to be typed as they are.
  'treasurehunt.refusal.twoReadings':
    '`{square}` could be a square or a distance. Type `{toSquare}` for the square, or `{move}` for the distance.',
  'treasurehunt.refusal.noSuchSquare': 'There is no `{square}`: the squares run from A1 to {last}.',
  'treasurehunt.refusal.ownSquare': '`{square}` is where you are standing.',
  'treasurehunt.refusal.unreadable': 'I can’t read {typed} as a move.',
  'treasurehunt.refusal.ambiguous': 'I can’t tell which number goes with which direction in {typed}.',
  'treasurehunt.refusal.sameAxis':
    '{typed} has too many directions: one up or down and one left or right is the most.',

  // A move as a player would type it, using only the `words` below. Two are joined by a space: “3 up 2 right”.
  'treasurehunt.move.up': '{n} up',
  'treasurehunt.move.down': '{n} down',
  'treasurehunt.move.left': '{n} left',
  'treasurehunt.move.right': '{n} right',
  // A move to a square such as D5, using a word from `words.toward`.
  'treasurehunt.move.to': 'to {square}',
  'treasurehunt.words.up': 'up, u, north',
  'treasurehunt.words.down': 'down, d, south',
  'treasurehunt.words.left': 'left, l, west',
  'treasurehunt.words.right': 'right, r, east',
  // From 0 to 12, in order. Put / between the forms of one number: “un/une”.
  'treasurehunt.words.numbers':
    'zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve',
  // Skipped wherever they stand. Include “and”, particles and counters.
  'treasurehunt.words.filler': 'go, move, jump, to, to the, by, and, square, squares, step, steps, please',
  // These end one part of a move, as a comma does: “up 3 then right”.
  'treasurehunt.words.joining': 'then',
  // Before or after a square's name, these say that it is where to go: “to D5”.
  'treasurehunt.words.toward': 'to',

  // Each follows “Try `1 right`.” under the board. Together they must fit two lines on a phone, or three at most.
  'treasurehunt.hint.explore': '{square} is unexplored. Chance of a chest: {chance, number, ::percent}.',
  'treasurehunt.hint.notEnough':
    'Save your chests until they can win. {square} is unexplored: {chance, number, ::percent}.',
  'treasurehunt.hint.likeliest': '{square} is the likeliest to hold a chest: {chance, number, ::percent}.',
  'treasurehunt.hint.collect': 'Your chests can win it now, and {square} is the fullest.',
  'treasurehunt.hint.stepAside': '{square} is safe. Step there, then back to your chest.',
  'treasurehunt.hint.hopeless': 'You can’t win now, and {square} brings the end nearer.',

  // Each mistake in a review has a `lesson`: the general rule behind it.
  'treasurehunt.review.knownBandit':
    '{coins, plural, =0 {You went back to the known bandit at {square}.} other {You walked into the known bandit at {square}, and lost # coins.}}',
  'treasurehunt.lesson.knownBandit': 'Bandits never leave, and a chest becomes one after its third visit.',
  'treasurehunt.review.knownEmpty': 'You went back to {square}, which you knew was empty.',
  'treasurehunt.lesson.knownEmpty': 'An empty square stays empty.',
  'treasurehunt.review.tooEarly': 'You spent the chest at {square} too early.',
  'treasurehunt.lesson.tooEarly':
    'Leave known chests until they can finish the job, or a bandit may take what they pay.',
  'treasurehunt.review.wrongOrder': 'Taking {square} first left you no chest to alternate with.',
  'treasurehunt.lesson.wrongOrder': 'Collect from the fullest chest first.',
  'treasurehunt.review.gamble': 'You tried {square} when the chests you knew were already enough.',
  'treasurehunt.lesson.gamble': 'Stop exploring once the chests you know can pay for the win.',
  'treasurehunt.review.passedChest': 'You went to {square} while a chest was on offer.',
  'treasurehunt.lesson.passedChest': 'In a duel, a chest that you leave pays your rival.',
  'treasurehunt.review.noChest': 'The numbers ruled out a chest at {square}.',
  'treasurehunt.review.longShot': '{square} had a chance of {chance, number, ::percent}.',
  'treasurehunt.review.likelier': 'Better was {square}, at {chance, number, ::percent}.',
  'treasurehunt.lesson.clues':
    'Dig beside a number that has few squares left for its chests, and never beside one that has them all.',
  'treasurehunt.review.better': 'Better was `{move}`, to {square}.',
  // Under the accuracy, in the game without clues.
  'treasurehunt.review.digging':
    'Where you dig is pure luck here, so any new square counts as good. The skill is in remembering, and in when you collect.',
  // `share` is the chests over the squares.
  'treasurehunt.review.chances':
    'You found {paid, plural, one {# chest} other {# chests}} in {tries, plural, one {# new square} other {# new squares}}, or {share, number, ::percent}. Your average chance of a chest was {chance, number, ::percent}.',
} as const;
