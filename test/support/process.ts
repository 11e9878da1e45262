import { onTestFinished } from 'vitest';
import { envFor, MAIN, startProgram } from './child.js';

/** Runs the built executable in `cwd` until the test ends. */
export function launch(cwd, env = {}, args = []) {
  const program = startProgram(process.execPath, [MAIN, ...args], { cwd, env });
  onTestFinished(() => program.stop());
  return program;
}

export async function launchBot(cwd, discord, env = {}) {
  const bot = launch(cwd, { ...envFor(discord), ...env });
  await bot.printed('Ready as');
  return bot;
}
