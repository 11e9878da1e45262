/** What a race says. `../en.ts` has the notes for translators. */
export const race = {
  // The table's lines are long, so keep the entries around it short.
  'race.invite':
    '{boards, plural, one {Everyone plays the same board} other {Everyone plays the same # boards}}, in private. Join at any time.',
  'race.allDone':
    '✅ Everyone who joined is done. You can still **Join**. After three quiet minutes, anyone can **Finish**.',
  // Two headings, over a name and over a date and time.
  'race.host': 'Host',
  'race.ends': 'Ends at the latest',
  'race.empty': 'Nobody has joined yet.',
  // Heads those who have not finished.
  'race.playing': 'Still playing',
  // Heads those who deleted their data during the race.
  'race.left': 'Withdrawn',
  'race.winner': '🏆 {name} won the race!',
  'race.winners': '🏆 {n, plural, other {# racers share the win!}}',
  'race.noWinner': 'The race is over, and nobody won a board.',
  'race.wins': 'Races won',
  'race.stats': 'Races',

  // After the game's name, in the title of one of a race's boards.
  'race.board': 'Board {n}/{boards}',
  'race.ready':
    'Most boards won comes first, then fewest moves, then least time. The clock runs only while a board is open. You get one try, and no hints.',
  'race.between': 'The clock has stopped. Press **Next** when you are ready.',
  'race.place': 'You are #{place} of {n}.',
  'race.placeSoFar': 'You are #{place} of {n} so far.',
  'race.reviewLater': 'You can review your boards once the race is over.',
  // A button, with the board's number. Three share a row.
  'race.reviewBoard': 'Review {n}',
  'race.giveUp': 'This board will count as lost.',

  'race.finishAsk': 'Not everyone is done. Finish the race? Boards that are not done count as lost.',
  'race.goesOn': 'The race goes on.',
  'race.over': 'The race is over.',
  'race.gone': 'That race has expired.',
  'race.hostOnly':
    'Only its host, or a member with Manage Messages, can finish it now. Anyone can after ten quiet minutes, or three if everyone is done.',
  'race.full': 'This race is full: it takes {n} people.',
  'race.hadTry': 'You have had your try in this race.',
  'race.notIn': 'You are not in this race.',
  'race.tooFast': 'That is a lot of races at once. Next possible: {next}',
  'race.notByCommand':
    'You have a race board open here, and a command moves only in your own game. Use that board’s buttons. To bring it back, press **Join** on the race.',
  'race.alone': 'Nobody else can see this DM. Start a race in a server, or in a DM with friends.',
} as const;
