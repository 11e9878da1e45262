// Ends the process on a Node that would start the bot and then fail in the middle of a game.
// This folder is plain JavaScript that old Nodes can parse, because it also runs before the build.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `Grid Games needs Node 20.19 or later, and this is Node ${process.versions.node}.\n` +
      'Install a newer one from https://nodejs.org. On a hosting panel, choose a newer Node image.',
  );
  process.exit(1);
}
