/** Leaderboards, the recap and stats. `../en.ts` has the notes for translators. */
export const results = {
  'ranks.intro':
    'A win earns up to 100 points, by the share of that day’s players who did no better. Your best {days} days count, and 🥇 breaks a tie.',
  'ranks.today': 'Today',
  'ranks.yesterday': 'Yesterday',
  'ranks.month': 'This month',
  // {month} is a month's name as it stands alone.
  'ranks.champion': '🏆 Champion: {month}',
  'ranks.championsIntro':
    'Whoever leads at a month’s end is its champion, with wins on at least {days} days.',
  'ranks.points': '{points, plural, one {# point} other {# points}}',
  'ranks.lost': 'lost',
  'ranks.more': '…and {n} more',
  'ranks.you': '(you)',
  'ranks.nobody': 'Nobody has a result.',
  'ranks.unranked': 'Finish a Daily to get your place.',
  'ranks.tooSoon': 'A leaderboard can be posted here once in five minutes. Next possible: {next}',
  'ranks.noServer':
    'Leaderboards belong to servers, and this is a DM. Press **Leaderboard** in a server, and your finished Daily joins the ranking there.',

  // The public message that comes with a server's first Daily of the day.
  'recap.title': '☀️ Yesterday’s Dailies, {day}',
  'recap.streak': '🔥 This server’s streak: {days, plural, one {# day} other {# days}}.',
  'recap.invite': 'Today’s boards are ready. Pick one below!',
  // In a month's first recap, when nobody played yesterday.
  'recap.newMonth': '☀️ A new month of Dailies',
  // When nobody played yesterday, and there are people to remind.
  'recap.newDay': '☀️ A new day of Dailies',
  // {leaders} is names and points: Ann · 480 points.
  'recap.leaders': '👑 Leading this month: {leaders}',
  'recap.ping': '⏰ Today’s Dailies are ready: {people}',
  'recap.reminding':
    'I will ping you with this server’s recap, which comes with the day’s first player. That stops after seven days with no Daily here.',
  'recap.off': 'This server has turned recaps off, so I can’t remind you here.',
  'recap.notReminding': 'I will not ping you here.',
  'recap.remindersFull': 'This server has {n} reminders already, which is the most.',

  'stats.none': 'Finish a game, and your results will show here.',
  // Above the figures for games that are neither duels nor races.
  'stats.alone': 'Playing alone',
  'stats.cleanOnly': 'A clean win has no miss and no hint. Only those set times.',
  'stats.played': 'Played',
  'stats.won': 'Won',
  'stats.wonShare': '{won} ({share, number, ::percent})',
  'stats.best': 'Best',
  'stats.average': 'Average',
  'stats.toWin': '{average, number, ::.0} to win',
  // These three headings share a line on a phone.
  'stats.clean': 'Clean wins',
  'stats.bestTime': 'Best time',
  'stats.usualTime': 'Usual time',
  'stats.streak': 'Daily streak',
  'stats.longest': 'Longest streak',
  'stats.days': '{days, plural, one {# day} other {# days}}',
  // Over a list of months.
  'stats.titles': '🏆 Champion in this server',
  'stats.others': 'Other settings',
  'stats.record': 'won {won} of {played}',
  'stats.recordWithBest': 'won {won} of {played}, best {best}',
} as const;
