import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { envFor, startProgram } from '../support/child.js';
import { startDiscord } from '../support/discord.js';
import { launchBot } from '../support/process.js';
import { tempFolder } from '../support/temp.js';

/** Says so when the bot's follower sets its timer, so that no test has to wait for something not to happen. */
const SPY = `const original = setInterval;
globalThis.setInterval = (look, ...rest) => {
  if (look.name === 'stopIfOrphaned') console.log('Following npm');
  return original(look, ...rest);
};`;

/** Runs `npm start` in a built package, with its own start script unless given another. */
async function npmStart(script?: string) {
  const folder = tempFolder();
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  manifest.scripts.start = script ?? manifest.scripts.start;
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  for (const name of ['index.js', 'scripts', 'src/boot'])
    cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve('dist'), join(folder, 'dist'));
  writeFileSync(join(folder, 'spy.cjs'), SPY);
  const { discord } = await startDiscord();
  const npm = startProgram('npm', ['start', '--no-update-notifier'], {
    cwd: folder,
    env: { ...envFor(discord), HOME: folder, NODE_OPTIONS: '--require ./spy.cjs' },
  });
  // A bot that outlives npm is an orphan. A fatal close ends it, and its folder must last until then.
  onTestFinished(async () => {
    discord.gateway.drop({ code: 4004 });
    await npm.exited;
  });
  await npm.printed('Ready as');
  return npm;
}

describe.skipIf(process.platform !== 'linux')('on Linux', () => {
  // The second script keeps its shell even where sh would hand its process over.
  test.each([
    ['SIGTERM', undefined],
    ['SIGKILL', 'node index.js; true'],
  ])('%s to npm start stops the bot', async (signal, script) => {
    const npm = await npmStart(script);
    expect((await npm.stop(signal)).stdout).toContain('Finishing the presses');
  });

  test.each([
    ['in the foreground', 'node index.js; true', true],
    ['in the background', 'nohup node index.js & wait', false],
    [
      'through a supervisor',
      `node -e "child_process.spawn('node', ['index.js'], { stdio: 'inherit' })"`,
      false,
    ],
  ])('a script that starts the bot %s', async (_, script, follows) => {
    const npm = await npmStart(script);
    expect(npm.output.stdout.includes('Following npm')).toBe(follows);
  });

  test('away from a terminal, as under nohup, a hang-up does not stop the bot', async () => {
    const { discord, newPlayer } = await startDiscord();
    const bot = await launchBot(tempFolder(), discord);
    bot.child.kill('SIGHUP');
    await newPlayer().command('missiles');
    expect((await bot.stop('SIGTERM')).status).toBe(0);
  });
});
