/** Leaderboards, the recap and stats. `../en.ts` has the notes for translators. */
export const results = {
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
  // Above the figures for games that are neither duels nor races.
  'stats.alone': 'Playing alone',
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
} as const;
