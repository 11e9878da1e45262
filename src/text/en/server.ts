/** A server's settings. Permissions have the names that Discord gives them. `../en.ts` has the notes for translators. */
export const server = {
  // Three headings that share a line, and two values.
  'server.recaps': 'Recaps',
  'server.channel': 'Channel',
  'server.hidden': 'Hidden',
  'server.on': 'On',
  'server.off': 'Off',
  // An option of a select. {name} is a language, or the entry below.
  'server.language': 'Recap and tables: {name}',
  'server.ownLanguage': 'the server’s language',
  'server.pickHide': 'Hide someone on this leaderboard',
  'server.pickShow': 'Show someone who is hidden',
  'server.howToHide': '`/gridgames hide:` keeps someone off this server’s tables, recaps and races.',
  // For someone to whom Discord does not show that command.
  'server.howToHideByList': 'To hide someone, open this panel from a leaderboard that names them.',
  'server.notABot': 'Bots don’t play, so they can’t be hidden.',
  'server.theyAreHidden': 'That person can’t be challenged in this server.',
  'server.managersDoMore': 'The other settings need Manage Server.',
  'server.isHidden': '✅ Hidden: {name}',
  'server.isShown': '✅ Not hidden: {name}',
  'server.full': 'A server can hide {n} people. Show someone first.',
  'server.resetAsk':
    'Erase this server’s Daily results, champions and streak, in every game? This cannot be undone. Players keep their own stats.',
  'server.resetDone': 'This server’s tables are reset.',
  'server.needsManager': 'That needs the Manage Server permission.',
  'server.needsModerator': 'That needs the Timeout Members or the Manage Server permission.',
  'server.notInstalled': 'Only a server that has added me has settings.',
  'server.otherServer': 'That control belongs to another server, so nothing changed.',
  'server.youAreHidden':
    'This server’s moderators have hidden you, so you are on none of its tables, and can’t share, post, duel or race here. Your own games go on.',
  'server.elsewhere':
    'This server keeps public games to {channel}. If that channel is gone, a member with Manage Server can change this: **Leaderboard**, then **Server settings**.',
  // The message that a moderator posts to be pinned.
  'server.launcher.title': '🎲 Today’s Dailies',
  'server.launcher':
    'Each game has one board a day, the same for everyone. You play in private, with one try. Pick one!',
} as const;
