import { expect } from 'vitest';

/** Buttons that make a move, take a hint, share, or put a result out of sight. */
const COSTLY =
  /^(y \d|[↑↓↕] \d+|Hint|Share|Play( \d.*)?|Yes, .*|🟦|Decline|Cancel|Claim win|Post|Race again|Turn recaps .*)$/;
const COMMITS = /^(y \d|[↑↓↕] \d+)$/;

/** Returns a function that presses buttons, and fails if a second press in the same place would cost anything. */
export function tapsOn({ page, chat }, byKeyboard) {
  const labelsWithin = (boxes) =>
    page.evaluate((all) => {
      const points = all.flatMap(({ x, y, width, height }) =>
        [0.2, 0.5, 0.8].flatMap((across) =>
          [0.25, 0.5, 0.75].map((down) => [x + across * width, y + down * height]),
        ),
      );
      const buttons = points.map(([x, y]) => document.elementFromPoint(x, y)?.closest('button:enabled'));
      return buttons
        .filter(Boolean)
        .map((button) => button.textContent.trim() || button.querySelector('img').alt);
    }, boxes);
  const focused = () =>
    page.evaluate(() =>
      document.activeElement.matches('button:enabled')
        ? [document.activeElement.textContent.trim() || document.activeElement.querySelector('img').alt]
        : [],
    );
  let pad = [];

  async function tap(...labels) {
    for (const label of labels) {
      const isSquare = typeof label !== 'string';
      const button = isSquare ? label : chat.button(label);
      await button.scrollIntoViewIfNeeded();
      const box = await button.boundingBox();
      const commits = await chat.last().getByRole('button', { name: COMMITS }).all();
      pad = await Promise.all(commits.map((one) => one.boundingBox()));
      await (byKeyboard ? button.press('Enter') : button.click());
      await chat.settled();
      const under = await (byKeyboard ? focused() : labelsWithin([box]));
      // The same button again is a double click, which the bot makes harmless.
      const costly = under.filter(
        (other) => COSTLY.test(other) && !(other === label && /Hint|Share|Post|Race again/.test(label)),
      );
      if (isSquare) costly.push(...under.filter((other) => /Quit|Text board/.test(other)));
      expect(costly, `under ${label}`).toEqual([]);
    }
  }

  /** After a last move: whichever row button had been pressed, the end screen has nothing costly there. */
  tap.anywhereOnPad = async () => {
    expect(pad.length).toBeGreaterThanOrEqual(8);
    expect(
      (await labelsWithin(pad)).filter((label) => COSTLY.test(label) || /Quit|^Daily$/.test(label)),
    ).toEqual([]);
  };
  return tap;
}
