/**
 * Everything that a player reads, as ICU messages. Each is a whole sentence or label. Names in braces are filled
 * in, `**` is bold and backticks are inline code. For translators:
 * - Any number may be given plural forms, even where English needs none.
 * - `square` is a name such as 3,1 or C4, `move` is a move as it is typed, and `typed` is the player's own text.
 * - Commands, option names and the pad's labels are the same in every language.
 * - A `report` is a heading: plain text, one line on a phone. A `legend` is a word or two beside a symbol.
 * - A `words` entry is not shown. It lists what players may type, separated by commas. Case and accents are
 *   ignored, and English is always understood too, except for a word that your lists give another meaning.
 */
export const en = {
  // Buttons, which also name their screens. Keep them short: five share a row on a phone.
  'button.play': 'Play',
  'button.resume': 'Resume',
  'button.daily': 'Daily',
  'button.help': 'How to play',
  'button.stats': 'Stats',
  'button.leaderboard': 'Leaderboard',
  'button.textBoard': 'Text board',
  'button.emojiBoard': 'Emoji board',
  'button.language': 'Language',
  'button.quit': 'Quit',
  'button.review': 'Review',
  'button.share': 'Share',
  'button.type': 'Type…',
  'button.hint': 'Hint',
  'button.menu': 'Menu',
  'button.giveUp': 'Give up',
  'button.yesGiveUp': 'Yes, give up',
  'button.keepPlaying': 'Keep playing',
  'button.follow': 'Play {move}',
  'button.playDaily': 'Play today’s Daily',
  'button.startOwn': 'Start my own',
  'button.delete': 'Delete my data',
  // {game} is a game's title. The button opens that game's Daily.
  'button.otherDaily': '{game} Daily',
  // No wider than one square of Radar: five letters or so, like Play.
  'button.start': 'Start',
  'button.post': 'Post',
  'button.recapsOff': 'Turn recaps off',
  'button.recapsOn': 'Turn recaps on',
  'button.duel': 'Duel',
  'button.accept': 'Accept',
  'button.decline': 'Decline',
  'button.cancel': 'Cancel',
  'button.nudge': 'Nudge',
  'button.claim': 'Claim win',
  'button.resign': 'Resign',
  'button.yesResign': 'Yes, resign',
  'button.rematch': 'Rematch',
  'button.afresh': 'Start afresh',
  'button.yesDelete': 'Yes, delete',
  'button.keepData': 'Keep my data',

  // Descriptions of commands and options: 100 characters at most.
  'command.daily': 'Play today’s Daily: one private attempt at the board that everyone gets',
  'command.x': 'Fire at this column, from 0 on the left',
  'command.y': 'Fire at this row, from 0 at the top',
  'command.opponent': 'Challenge someone to a duel. Name me for an open challenge or a bot',
  'command.missiles': 'Hit ten hidden buildings with fifty missiles',
  'command.radar': 'A one-minute puzzle: find five buildings, with no guessing',
  'command.treasurehunt': 'Find 100 coins in hidden chests, and dodge the bandits',
  'command.move': 'Move in your game, like: 3 up 2 right',
  'command.size': 'Start a game on this grid',
  'command.chests': 'Start a game with this many chests',
  'command.bandits': 'Start a game with this many bandits',

  // Options that do not go together.
  'options.needsBoth': 'A shot needs both `x` and `y`. Nothing changed.',
  'options.moveOrStart': 'Either make a `move` or start a new game, not both at once. Nothing changed.',
  'options.duelAlone': 'A challenge takes `opponent` and nothing else. Nothing changed.',
  'options.dailySettings': 'The Daily is always the standard game, so it takes no settings. Nothing changed.',

  'menu.inProgress': 'Game in progress',
  'menu.dailyInProgress': 'Daily in progress',
  'menu.waiting':
    '{n, plural, one {It will wait for you, with # move made.} other {It will wait for you, with # moves made.}}',
  // The first choice under Language.
  'menu.discordLanguage': 'Same as Discord',
  'menu.nextGame': 'Next game',
  'menu.goodbye': 'Thanks for playing! Type `{command}` to come back.',

  'help.privacy': 'Privacy',
  'help.support': 'Support',
  'help.stored':
    'I keep your Discord id, games, settings and stats until you delete them. Your display name stays on leaderboards and duels for 30 days. I can’t read your messages. **Delete my data** is under **Stats**. After it, hashed marks last a day at most, and the owner’s backups until they expire.',
  'help.noHints':
    '**Review**, at the end, shows what you could have known. The **Daily** is one board for everyone, with one try.',
  'help.duel': 'Press **Duel** on the menu, or type `{command} opponent:` and pick a friend.',
  'help.better': 'Getting better',
  'help.coach':
    '**Hint** names the best move and says why, but that game sets no record. **Review**, at the end, tells skill from luck. The **Daily** is one board for everyone: one try, and no hints.',

  // A modal's title has 45 characters at most.
  'form.move': 'Type your move',
  'form.example': 'For example: {example}',

  // The first two follow the game's name in a title.
  'board.assisted': 'assisted',
  'board.testing': 'not counted',
  'board.pickColumn': 'Pick a column',

  // The first three must fit one line on a phone.
  'turn.outdated': '🔄 Outdated board: press ignored.',
  'turn.noAim': '⚠️ Pick a column first (grey buttons).',
  'turn.noSuchColumn': '⚠️ That column is off the grid now.',
  'turn.limit': 'A game can have {limit, number} moves at most. Give up to start a new one.',
  'turn.unchanged': 'Nothing changed.',
  'turn.youTyped': 'You typed {typed}.',
  'turn.tryLike': 'Try something like `{example}`.',
  'turn.noGame':
    'You have no game in progress. Type `{command}` to start one, or add `daily:True` to move in the Daily.',
  'turn.noDaily': 'You have no Daily in progress. Type `{command} daily:True` to open it.',

  'giveUp.ask': 'Give up this game?',
  'giveUp.replace': 'Give up this game and start {settings}?',
  'giveUp.loss': 'It will count as a loss.',
  'giveUp.untouched': 'You have not started, so it won’t count as a loss.',
  'giveUp.testing': 'It was shown in testing mode, so it won’t count.',
  'giveUp.daily': 'There is no second try at this Daily.',

  'end.untouched': 'You gave up before starting.',
  'end.notCounted': 'It is not counted as lost.',
  'end.withheld': 'The board stays hidden while others can still play it.',
  // {time} is minutes and seconds: 1:05.
  'end.time': 'Time: {time}',
  'end.newBest': '🏆 A new personal best!',

  'hint.try': 'Try `{move}`.',
  'hint.assisted': 'This game is now assisted, and sets no record.',
  // On a greyed-out button.
  'hint.noRecord': 'Assisted: sets no record',
  'hint.none': 'This game has no hints, so that everyone meets it alike.',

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
  'review.costliest': 'Costliest decisions',
  'review.turn': 'Move {turn}:',
  'review.flawless': 'None. Every move you made was sound.',
  'review.gone': 'I no longer have that game: a newer one has replaced it, or you deleted your data.',

  // {next} reads like "in 5 hours".
  'daily.title': 'Daily {day}',
  'daily.waiting': 'One board for everyone, one try a day.',
  'daily.begun': 'Yours is under way: **Daily** resumes it.',
  'daily.done': 'Done for today. The next comes {next}.',
  'daily.used': 'You have had your try at today’s Daily. The next one comes {next}.',
  'daily.timed': 'You get one try. The clock breaks ties, and runs from when you first see the board.',
  'daily.leftOver': '⏳ Finish this one to get today’s.',
  'daily.streak': '🔥 {days, plural, other {#-day streak}}',

  // {score} is a count with its noun, such as "31 shots", and stands by itself.
  'share.won': '{name} won: {score}.',
  'share.lost': '{name} lost: {score}.',
  'share.dare': 'Can you do better?',
  'share.closed': 'That board has closed. Today has a new one.',
  'share.gone': 'I no longer have that Daily: a newer one has replaced it, or you deleted your data.',
  'share.noResult': 'That Daily has no result to share.',
  'share.forcedPrivate':
    'This server keeps my answers private, so nobody else would see it. Try another server, or ask a manager to add me to the server.',
  'share.already': 'You have shared that already.',

  // {name} and {rival} are players' names, of any gender. {next} reads like "in 5 minutes".
  'duel.challenge': '⚔️ {rival}, {name} challenges you to a duel!',
  'duel.rematch': '⚔️ {rival}, {name} wants a rematch!',
  'duel.open': '⚔️ {name} wants a duel! Anyone can accept, or {name} can pick a bot.',
  'duel.declined': '{rival} declined {name}’s challenge.',
  'duel.cancelled': '{name}’s challenge was withdrawn.',
  'duel.lapsed': '{name}’s challenge lapsed after a day.',
  // These are buttons as well as names.
  'duel.bot.easy': 'Easy bot',
  'duel.bot.medium': 'Medium bot',
  'duel.bot.hard': 'Hard bot',
  'duel.formerPlayer': 'A former player',
  'duel.turn': '🎯 {name}, your shot.',
  'duel.toFire': '{name} to fire.',
  'duel.score': 'Score',
  'duel.lastShots': 'Last shots',
  'duel.winner': '🏆 {name} won!',
  'duel.won.hits': '{name} won the duel.',
  'duel.won.resigned': '{rival} resigned, and {name} won.',
  'duel.won.claimed': '{name} won, after waiting a day for {rival}.',
  'duel.record': 'Duels won',
  'duel.stats': 'Duels',
  'duel.people': 'People',
  'duel.self': 'You can’t duel yourself. Name a friend, or name me to play a bot.',
  'duel.otherBot': 'Other bots don’t play. Name me to duel one of mine.',
  'duel.forcedPrivate':
    'This server keeps my answers private, so your opponent could not see a duel here. Try your DM with them, or ask a manager to add me to the server.',
  'duel.tooMany':
    '{n, plural, one {You have # challenge waiting.} other {You have # challenges waiting.}} Cancel one first, or wait for an answer.',
  'duel.tooSoon': 'You have pinged them lately, so give them time. You can challenge them again {next}.',
  'duel.tooFast': 'That is a lot of challenges at once. You can send another {next}.',
  'duel.ownChallenge': 'That is your own challenge. Someone else has to accept it.',
  'duel.notInvited': 'Only the player who was challenged can do that.',
  'duel.challengerOnly': 'Only the challenger can do that.',
  'duel.taken': 'That challenge has been taken.',
  'duel.alreadyPlaying': 'You already have a duel with {name}. Name them as `opponent` to see it.',
  'duel.onlooker': 'That duel is between other players. Start your own with `{command} opponent:`!',
  'duel.notYourTurn': 'Not your turn: {name} is to fire.',
  'duel.yourTurn': 'It is your turn.',
  'duel.oneShot': 'A duel takes one shot at a time.',
  'duel.nudgeLater': 'Give them a moment. You can nudge {next}.',
  'duel.nudged':
    'You have nudged once this turn. If they don’t fire, press **Nudge** again {next} to claim the win.',
  'duel.claimAsk': 'They have not fired for a day. You may claim the win.',
  'duel.claimLate': 'They have fired since, so the duel goes on.',
  'duel.resignAsk': 'Resign this duel? It will count as a loss.',
  'duel.over': 'The duel is over.',
  'duel.gone': 'That duel has expired.',
  'duel.rivalGone': 'Your opponent has deleted their data, so there can be no rematch.',
  'duel.posted': 'That duel is posted already.',
  'duel.alone': 'Nobody else can see this DM. Challenge them in a server, or in your DM with them.',
  'duel.noHints': 'A duel can be reviewed once it is over.',
  'duel.noShots': 'You fired no shots in that duel.',

  'ranks.intro': 'This server’s results in the Daily.',
  'ranks.today': 'Today, {day}',
  'ranks.yesterday': 'Yesterday',
  'ranks.month': 'Last {days} days',
  'ranks.lost': 'lost',
  'ranks.record':
    '{wins, plural, =0 {no wins} one {# win, average {average, number, ::.#}} other {# wins, average {average, number, ::.#}}}',
  'ranks.you': '(you)',
  'ranks.nobody': 'Nobody has a result.',
  'ranks.unranked': 'Finish a Daily to get your place.',
  'ranks.noServer':
    'Leaderboards belong to servers, and this is a DM. Press **Leaderboard** in a server, and your finished Daily joins the ranking there.',

  // The public message that comes with a server's first Daily of the day.
  'recap.title': '☀️ Yesterday’s Dailies, {day}',
  'recap.streak': '🔥 {days, plural, other {This server is on a #-day streak.}}',
  'recap.invite': 'Today’s boards are ready. Pick one below!',
  'recap.players': '{n, plural, =0 {Nobody played.} one {# player} other {# players}}',
  'recap.managersOnly': 'Only members with Manage Server can change that.',

  'stats.none': 'Finish a game, and your results will show here.',
  'stats.played': 'Played',
  'stats.won': 'Won',
  'stats.wonShare': '{won} ({share, number, ::percent})',
  'stats.best': 'Best',
  'stats.average': 'Average',
  'stats.toWin': '{average, number, ::.0} to win',
  'stats.streak': 'Daily streak',
  'stats.longest': 'Longest streak',
  'stats.days': '{days, plural, one {# day} other {# days}}',
  'stats.others': 'Other settings',
  'stats.record': 'won {won} of {played}',
  'stats.recordWithBest': 'won {won} of {played}, best {best}',
  'stats.overall': 'In all: won {won} of {played}',

  'delete.ask':
    'Delete everything that I have stored about you? Your games, settings, stats, streaks and leaderboard places go for good, in every game, and you resign your duels. It does not give you a second try at today’s Daily.',
  // On a greyed-out button.
  'delete.final': 'This cannot be undone',
  'delete.done': 'Your data is deleted.',

  'trouble.unknown': 'I don’t know that control, so nothing changed. Type {commands} to carry on.',
  'trouble.notYours': 'That game is someone else’s. Start your own with `{command}`!',
  'trouble.flood':
    'That is more presses than I can queue, so this one did not count. Let the board catch up.',
  'trouble.notShown': 'I couldn’t show that, but your game is safe. Type `{command}` to see where it stands.',
  'trouble.newer':
    'Your saved games come from a newer version of this bot, so I can’t read them. They are kept as they are. Please ask the bot’s owner to update it.',
  'trouble.damaged':
    'I can’t read a saved record that this needs, so I have kept it as it is and changed nothing. Please tell the bot’s owner: the log has the details.',
  'trouble.ownDamaged':
    'I can’t read part of what I saved for you, so nothing changed. **Start afresh** drops the damaged part and keeps the rest.',
  'trouble.mended': 'You can play again. Type `{command}` to carry on.',
  'trouble.unsure':
    'I lost touch with my storage, so I can’t tell whether that counted. Open your game again in a moment to see where it stands.',
  'trouble.notSaved':
    'I couldn’t save that, so it did not count. Your game is safe: please try again in a moment.',
  'trouble.bug': 'Something went wrong on my side, and that did not count. Please try again.',

  'missiles.title': '🚀 Missiles',
  'missiles.pitch':
    'Ten buildings are hidden on the grid. Read the UAV’s clues and hit them all with 50 missiles.',
  'missiles.score': '{n, plural, one {# shot} other {# shots}}',
  'missiles.pad': 'Press an x to aim, then a y to fire.',
  'missiles.prompt': 'Target as x,y, or several for a salvo',
  'missiles.histogram': 'Games by shots',
  'missiles.accuracy': 'Your shots’ chances, against the best on offer each turn.',

  'missiles.help.goal.name': 'Goal',
  'missiles.help.goal': 'Hit all 10 hidden buildings before your 50 missiles run out.',
  'missiles.help.clues.name': 'Clues',
  'missiles.help.clues':
    'Each inner building leaves a 📡 marker on its own square or one of the 8 around it. Two buildings can share a marker. Buildings on the edge leave none.',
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
  // The hint's map: the best square, then each square's chance of holding a building.
  'missiles.legend.best': 'best',
  'missiles.legend.likely': 'over {high, number, ::percent}',
  'missiles.legend.fair': '{low, number, ::percent}–{high, number, ::percent}',
  'missiles.legend.unlikely': 'up to {low, number, ::percent}',
  'missiles.legend.empty': 'empty',

  'missiles.report.goal': 'Hit all 10 hidden buildings.',
  'missiles.report.hit': 'A hit at {square}!',
  'missiles.report.miss': 'A miss at {square}.',
  'missiles.report.salvo':
    '{hits, plural, =0 {No hits} one {# hit} other {# hits}} in {shots, plural, one {# shot} other {# shots}}.',
  // Under the first board. Keep it very short.
  'missiles.detail.markers': 'A marker is on or beside a building. Edge buildings leave none.',
  // `squares` is a list such as 3,1 · 4,1.
  'missiles.detail.salvo': '{n, plural, one {A hit at {squares}.} other {Hits at {squares}.}}',

  'missiles.duel.summary':
    'First to 6 of the 11 buildings wins. A hit fires again, except on the opening shot.',

  // Items of a list after a name: "Ann: hit 3,1 · miss 4,1".
  'missiles.duel.hit': 'hit {square}',
  'missiles.duel.miss': 'miss {square}',

  // Explains a shared strip of squares, one for each building.
  'missiles.story': 'Shots for each building: 🟩 1–2 · 🟨 3–6 · 🟥 more',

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

  // “It” is the square that the hint has just named.
  'missiles.hint.likeliest': 'It is the likeliest square, at {chance, number, ::percent .0}.',
  'missiles.hint.edge': 'Edge buildings leave no marker, and no inner square is as promising now.',
  'missiles.hint.freshMarker': 'It is on or beside a marker that no hit explains yet.',
  'missiles.hint.tooFewHits': 'A building leaves only one marker, so the hits nearby can’t explain them all.',
  'missiles.hint.sharedMarker': 'Your hits could explain its markers, but buildings can share a marker.',
  'missiles.lesson.unmarked': 'An inner square with no marker on or beside it is always empty.',

  'missiles.review.empty': '`{square}` had to be empty.',
  'missiles.review.longShot': '`{square}` had a chance of {chance, number, ::percent .0}.',
  'missiles.review.better': 'Better was `{square}`, at {chance, number, ::percent .0}.',
  'missiles.review.luck':
    'Shots like yours average {expected, number, ::.0} hits, and you got {hits, plural, one {# hit} other {# hits}}.',

  'treasurehunt.title': '🧭 Treasure Hunt',
  'treasurehunt.pitch':
    'Find the hidden chests, dodge the bandits, and remember where they were. 100 coins wins.',
  'treasurehunt.score': '{n, plural, one {# move} other {# moves}}',
  'treasurehunt.pad': 'Pick left/right, then up/down to jump.',
  'treasurehunt.prompt': 'How far up or down, and left or right?',
  'treasurehunt.histogram': 'Games by moves',
  'treasurehunt.accuracy': 'The share of your moves that were as good as the coach’s.',

  'treasurehunt.help.goal.name': 'Goal',
  'treasurehunt.help.goal':
    'Collect 100 coins in as few moves as you can. You lose if the chests run out first.',
  'treasurehunt.help.finds.name': 'What you can find',
  'treasurehunt.help.finds':
    '💰 A chest pays 10 coins a visit. After its third visit it becomes a bandit.\n🦹 A bandit takes all your coins, and stays where he is.\n👣 Every visited square looks the same, so remember what was there!',
  'treasurehunt.help.moving.name': 'Moving',
  'treasurehunt.help.moving':
    'Jump to any square: only the landing counts. Press how far left or right, then how far up or down (**↕ 0** keeps your row). Or press **Type…** and enter `{move}`.',

  'treasurehunt.field.coins': 'Coins',
  // Start with the number.
  'treasurehunt.field.coins.value': '{n} of 100',
  'treasurehunt.field.moves': 'Moves',
  'treasurehunt.field.chests': 'Chests',
  'treasurehunt.field.bandits': 'Bandits',

  'treasurehunt.legend.you': 'you',
  'treasurehunt.legend.visited': 'visited',
  'treasurehunt.legend.unexplored': 'unexplored',
  'treasurehunt.legend.chest': 'chest',
  'treasurehunt.legend.bandit': 'bandit',

  'treasurehunt.report.goal': 'Find chests to collect 100 coins.',
  'treasurehunt.report.nothing': 'Nothing at {square}.',
  'treasurehunt.report.bandit':
    '{coins, plural, =0 {A bandit at {square}! You had no coins.} other {A bandit at {square} took # coins!}}',
  'treasurehunt.report.chest': 'A chest at {square}: +10 coins!',
  'treasurehunt.report.emptied': '+10 coins! Chest {square} is now a bandit.',
  'treasurehunt.detail.hopeless': '⚠️ This game can no longer be won.',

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
  'treasurehunt.refusal.squareName':
    '`{square}` is the name of a square, and a move is a distance. To go there, type `{move}`.',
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
  'treasurehunt.words.up': 'up, u, north',
  'treasurehunt.words.down': 'down, d, south',
  'treasurehunt.words.left': 'left, l, west',
  'treasurehunt.words.right': 'right, r, east',
  // From 0 to 12, in order. Put / between the forms of one number: “un/une”.
  'treasurehunt.words.numbers':
    'zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve',
  // Skipped wherever they stand. Include “and”, particles and counters.
  'treasurehunt.words.filler': 'go, move, to the, by, and, square, squares, step, steps',
  // These end one part of a move, as a comma does: “up 3 then right”.
  'treasurehunt.words.joining': 'then',

  'treasurehunt.hint.explore':
    '{square} is unexplored, and its chance of a chest is {chance, number, ::percent}.',
  'treasurehunt.hint.anywhere': 'Any new square is as good as another.',
  // `reserve` and `needed` count coins, in tens: 10, 20, 30…
  'treasurehunt.hint.notEnough': 'The chests you know hold {reserve} more coins and you need {needed}.',
  'treasurehunt.hint.collect':
    'The chest at {square} pays again. The chests you know hold the {needed} coins you need, so stop exploring and hop between them, fullest first.',
  'treasurehunt.hint.stepAside':
    'You can’t stand still on your chest, and {square} is safe. Step there, and then come back.',
  'treasurehunt.hint.hopeless':
    'This game can no longer be won. Going to {square} brings its end nearer, or you can give up.',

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
  'treasurehunt.review.better': 'Better was `{move}`, to {square}.',
  'treasurehunt.review.luck':
    'You found {found, plural, one {# chest} other {# chests}} in {squares, plural, one {# new square} other {# new squares}}, where {expected, number, ::.0} is average.',

  // Radar also uses several of Missiles' entries. A clue is an open square with a number on it.
  'radar.title': '🛰️ Radar',
  'radar.pitch': 'Five buildings and seven missiles. The numbers tell you where to fire, with no guessing.',
  'radar.score': '{n, plural, one {# shot} other {# shots}}',
  'radar.pad': 'A number counts the buildings in the 8 squares around it. Press a square to fire.',
  'radar.histogram': 'Games by shots',
  'radar.accuracy': 'The share of your shots that hit.',
  'radar.help.goal': 'Hit all 5 hidden buildings. You have 7 missiles, so a third miss loses.',
  'radar.help.clues':
    'A number counts the buildings in the 8 squares around it, diagonals included. A miss shows its own number too.',
  'radar.help.reasoning.name': 'You never need to guess',
  'radar.help.reasoning':
    'Around a 0, everything is empty. A number with just enough squares left has a building on each. Then compare two numbers that share squares, or count what is left of the 5.',
  // Start with the number.
  'radar.field.hits.value': '{n} of 5',
  'radar.report.goal': 'Hit all 5 buildings. A third miss loses.',
  'radar.report.lastMiss': 'A miss at {square}. One more loses!',
  'radar.detail.noGuessing': 'You never need to guess.',
  'radar.refusal.offBoard': '{square} is off the board: x and y run from 0 to 4.',
  'radar.refusal.open': '{square} is open already.',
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
  'radar.proof.key': '🎯 certain · ⬜ empty. A square is named column,row from 0,0 at the top left.',
  'radar.proof.total': '`{square}` was certain: only as many squares were left as buildings.',
} as const;

type English = typeof en;

declare module '../core/phrase.js' {
  interface Catalogue extends English {}
}
