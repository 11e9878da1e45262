/** Buttons, commands, menus and whatever else every game says. `../en.ts` has the notes for translators. */
export const common = {
  // Buttons, which also name their screens. Keep them short: a phone's row holds about 32 letters in
  // two buttons, or 26 in three. The threes are How to play, Settings and Quit; Play, Menu and Quit; Review, Rematch and Menu.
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
  'button.playDaily': 'Play today’s Daily',
  'button.practise': 'Practise first',
  'button.startOwn': 'Start my own',
  'button.delete': 'Delete my data',
  // No wider than one square of Radar: five letters or so, like Play.
  'button.start': 'Start',
  // As narrow as Start.
  'button.next': 'Next',
  // As narrow as Start.
  'button.back': 'Back',
  'button.settings': 'Settings',
  'button.race': 'Race',
  'button.join': 'Join',
  'button.finish': 'Finish',
  'button.yesFinish': 'Yes, finish',
  'button.raceAgain': 'Race again',
  'button.refresh': 'Refresh',
  'button.post': 'Post',
  'button.champions': 'Champions',
  'button.remind': 'Remind me',
  'button.stopReminding': 'Stop reminding me',
  'button.recapsOff': 'Turn recaps off',
  'button.recapsOn': 'Turn recaps on',
  'button.serverSettings': 'Server settings',
  'button.onlyChannel': 'Only this channel',
  'button.everyChannel': 'Every channel',
  'button.launcher': 'Post a launcher',
  'button.reset': 'Reset tables',
  'button.yesReset': 'Yes, reset',
  'button.duel': 'Duel',
  'button.accept': 'Accept',
  'button.decline': 'Decline',
  'button.cancel': 'Cancel',
  'button.nudge': 'Nudge',
  'button.claim': 'Claim win',
  'button.resign': 'Resign',
  'button.yesResign': 'Yes, resign',
  'button.keepWaiting': 'Keep waiting',
  'button.myDuels': 'My duels',
  'button.rematch': 'Rematch',
  'button.afresh': 'Start afresh',
  'button.yesDelete': 'Yes, delete',

  // Descriptions of commands and options: 100 characters at most.
  'command.daily': 'Play today’s Daily: one private attempt at the board that everyone gets',
  'command.race': 'Start a race: anyone here can join, and everyone plays the same boards',
  'command.menu': 'Open the menu. Your game in progress is kept',
  'command.x': 'Fire at this column, from 0 on the left',
  'command.y': 'Fire at this row, from 0 at the top',
  'command.opponent': 'Challenge someone to a duel. Name me for an open challenge or a bot',
  'command.missiles': 'Hit ten hidden buildings with fifty missiles',
  'command.radar': 'A one-minute puzzle: find five buildings, with no guessing',
  'command.treasurehunt': 'Find 100 coins in hidden chests, and dodge the bandits',
  'command.move': 'Move in your game, like: 3 up 2 right',
  'command.clues': 'Start the game with clues: each empty square counts the chests around it',
  'command.size': 'Start a game on this grid',
  'command.chests': 'Start a game with this many chests',
  'command.bandits': 'Start a game with this many bandits',
  'command.level': 'Deal a board of this level, which is then remembered',
  'command.gridgames': 'This server’s settings for the games',
  'command.hide': 'Keep this person off the server’s tables, recaps and races',
  'command.show': 'Show someone who was hidden, with their results',

  // Options that do not go together.
  'options.needsBoth': 'A shot needs both `x` and `y`. Nothing changed.',
  'options.moveOrStart': 'Either make a `move` or start a new game, not both at once. Nothing changed.',
  'options.shotOrLevel': 'Either fire with `x` and `y` or pick a `level`, not both at once. Nothing changed.',
  'options.duelAlone': 'A challenge takes `opponent` and nothing else. Nothing changed.',
  'options.raceAlone': 'A race takes `race` and nothing else. Nothing changed.',
  'options.menuAlone': 'The menu takes `menu` and nothing else. Nothing changed.',
  'options.hideOrShow': 'Either `hide` or `show` someone, not both at once. Nothing changed.',
  'options.dailySettings': 'The Daily is the same for everyone, so it takes no settings. Nothing changed.',

  'menu.inProgress': 'Game in progress',
  'menu.dailyInProgress': 'Daily in progress',
  'menu.waiting':
    '{n, plural, one {It will wait for you, with # move made.} other {It will wait for you, with # moves made.}}',
  'menu.clockRuns': 'It is saved, and its clock is still running.',
  // {settings} is a level or a layout.
  'menu.nextGame': 'Your pick is for the next game: {settings}',
  // The first choice under Language.
  'menu.discordLanguage': 'Same as Discord',
  // The last choice there, which shows the rest of the list.
  'menu.moreLanguages': 'More languages…',
  'menu.goodbye': 'Thanks for playing! Type `{command}` to come back.',

  'help.privacy': 'Privacy',
  'help.support': 'Support',
  'settings.stored': 'What I keep about you',
  // After a game's title. Duels, races and games in progress count too.
  'settings.games': '{n, plural, one {# game} other {# games}}',
  'settings.servers': 'Daily results, with your name, in {n, plural, one {# server} other {# servers}}.',
  'settings.nothing': 'No games, and no results.',
  'settings.privacy':
    'Your Discord id, games, settings and stats stay until you delete them. Your name stays on leaderboards for 62 days, on a champion’s title for a year, and on duels and races for 30. I can’t read your messages.',

  // A modal's title has 45 characters at most.
  'form.move': 'Type your move',
  'form.example': 'For example: {example}',

  // The first two follow the game's name in a title.
  'board.assisted': 'assisted, no record',
  'board.testing': 'not counted',
  'board.pickColumn': 'Pick a column',
  // In a text board's key, beside the mark on the chosen column.
  'board.aimed': 'aim',

  // The first three must fit one line on a phone.
  'turn.outdated': '🔄 Outdated board: press ignored.',
  'turn.noAim': '⚠️ Pick a column first (grey buttons).',
  'turn.noSuchColumn': '⚠️ That column is off the grid now.',
  'turn.limit': 'A game can have {limit, number} moves at most, so all that is left is **Give up**.',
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
  'end.withheld':
    'The board stays hidden today. Tomorrow, **Review** under **Stats** shows it, unless you finish another game first.',
  // {time} is minutes and seconds: 1:05.3.
  'end.time': 'Time: {time}',
  'end.newBestTime': '🏆 A new best time!',
  'end.newBest': '🏆 A new personal best!',
  'end.firstWin': '🏆 Your first win!',
  // {settings} is a level or a layout.
  'end.firstWinWith': '🏆 {settings}: your first win there!',
  'end.equalsBest': 'That equals your best.',
  'end.best': 'Your best: {score}',
  'end.bestTime': 'Your best time: {time}',
  'end.faster': '⚡ Faster than your usual {time}!',
  'end.usual': 'Your usual time: {time}',
  // {average} is a number of moves or shots.
  'end.better': '⚡ Better than your average of {average, number, ::.0}!',
  'end.average': 'Your average: {average, number, ::.0}',
  'end.misses': '{n, plural, one {# miss} other {# misses}}',
  // {level} is Medium or Hard.
  'end.nextLevel': 'That was quick! Try **{level}**, on the **Menu**.',

  'daily.title': 'Daily {day}',
  'daily.waiting': 'One board for everyone, one try a day.',
  'daily.begun': 'Yours is under way: **Daily** resumes it.',
  'daily.done': '✅ Done. Next Daily: {next}',
  'daily.used': 'You have had your try today. Next Daily: {next}',
  'daily.timed': 'You get one try. The clock breaks ties, and runs from when you first see the board.',
  'daily.leftOver': '⏳ Finish this one to get today’s.',
  'daily.practice': 'This is practice. Your Daily will wait.',
  // Above buttons that are named after games.
  'daily.others': 'More Dailies for today are below.',
  'daily.place': '**#{place}** of {n} so far, worth {points, plural, one {# point} other {# points}}.',
  'daily.month': 'This month so far: {points, plural, one {# point} other {# points}}.',
  'daily.closing': '⏳ Today’s table closes: {next}',
  'daily.closed': 'That day’s table has closed, so this counts only for your stats and streak.',
  'daily.keepStreak': '🔥 Play today’s Daily to keep your {days, plural, other {#-day}} streak.',
  'daily.streak': '🔥 {days, plural, other {#-day streak}}',

  // After a game's title and a score, on one line.
  'share.place': '#{place} so far',
  'share.gone': 'I no longer have that Daily: a newer one has replaced it, or you deleted your data.',
  'share.noResult': 'That Daily has no result to share.',
  'share.already': 'You have shared that already.',

  'delete.ask':
    'Delete everything that I have stored about you? Your games, settings, stats, streaks and leaderboard places go for good, in every game, and you resign your duels. It does not give you a second try at today’s Daily.',
  'delete.nearlyDone': 'Your data is deleted. Your leaderboard places will follow once my storage is back.',
  'delete.done': 'Your data is deleted.',

  'trouble.unknown': 'I don’t know that control, so nothing changed. Type {commands} to carry on.',
  'trouble.notYours': 'That game is someone else’s. Start your own with `{command}`!',
  'trouble.forcedPrivate':
    'This server keeps my answers private, so nobody else would see it. Try another server, or ask a manager to add me to the server.',
  'trouble.posted': 'That is posted already.',
  'trouble.flood':
    'That is more presses than I can queue, so this one did not count. Let the board catch up.',
  'trouble.notShown': 'I couldn’t show that, but your game is safe. Type `{command}` to see where it stands.',
  'trouble.newer':
    'Your saved games come from a newer version of this bot, so I can’t read them. They are kept as they are. Please ask the bot’s owner to update it.',
  'trouble.damaged':
    'I can’t read a saved record that this needs, so I have kept it as it is and changed nothing. Please tell the bot’s owner: the log has the details.',
  'trouble.ownDamaged':
    'I can’t read part of what I saved for you. **Start afresh** drops the damaged part and keeps the rest.',
  'trouble.mended': 'You can play again. Type `{command}` to carry on.',
  'trouble.unsure':
    'I lost touch with my storage, so I can’t tell whether that counted. Open your game again in a moment to see where it stands.',
  'trouble.notSaved':
    'I couldn’t save that, so it did not count. Your game is safe: please try again in a moment.',
  'trouble.bug': 'Something went wrong on my side, and that did not count. Please try again.',
} as const;
