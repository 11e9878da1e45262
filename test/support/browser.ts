import { chromium } from 'playwright-core';
import { findProgram } from './programs.js';

export const CHROMIUM = findProgram('chromium', 'chromium-browser', 'google-chrome');

export function launchBrowser() {
  return chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
}

/** What a person does in the playground. Each step waits until the bot has answered and the page is redrawn. */
export function chatIn(page) {
  const settled = async () => {
    await page.locator('main[aria-busy=false]').waitFor();
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  };
  const button = (name) => page.getByRole('button', { name, exact: true }).last();
  const enter = async (input, text) => {
    await input.fill(text);
    await input.press('Enter');
    await page.locator('dialog').waitFor({ state: 'detached' });
    await settled();
  };
  const send = (line) => enter(page.getByRole('combobox', { name: 'Message' }), line);
  const isHidden = (name) => settled().then(() => button(name).isHidden());
  const press = async (...names) => {
    for (const name of names) {
      // A phone hides the starter buttons once the channel has messages.
      if (name.startsWith('/') && (await isHidden(name))) await send(name);
      else await button(name).click();
      await settled();
    }
  };
  return {
    button,
    press,
    settled,
    last: () => page.locator('discord-message').last(),
    send,
    async choose(label) {
      await page.locator('main select').last().selectOption({ label });
      await settled();
    },
    async type(text) {
      await press('Type…');
      await enter(page.locator('dialog input'), text);
    },
  };
}
