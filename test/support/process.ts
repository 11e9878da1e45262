import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

const MAIN = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));

/** Runs the built executable in `cwd`, with none of this machine's settings. */
export function launch(cwd, env = {}, args = []) {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (chunk) => {
      output[name] += chunk;
    });
  }
  const exited = once(child, 'close').then(([status]) => ({ status, ...output }));
  const stop = (signal) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop('SIGKILL'));
  return {
    output,
    exited,
    stop,
    printed: (text) => expect.poll(() => output.stdout + output.stderr).toMatch(text),
  };
}

export function envFor(discord) {
  return { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
}

export async function launchBot(cwd, discord, env = {}) {
  const bot = launch(cwd, { ...envFor(discord), ...env });
  await bot.printed('Ready as');
  return bot;
}
