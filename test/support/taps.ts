// biome-ignore-all lint/correctness/noUndeclaredVariables: `chat` is a global of the page, which `browser.ts` puts there.
import { expect } from 'vitest';

/** Buttons that make a move, take a hint, share, or put a result out of sight. */
const COSTLY =
  /^(y \d|[↑↓↕] \d+|Hint|Share|Play( \d.*)?|Yes, .*|🟦|Decline|Cancel|Claim win|Post.*|Race again|Turn recaps .*)$/;
const COMMITS = /^(y \d|[↑↓↕] \d+)$/;

/** These run in the page. */
const labelsWithin = (boxes) =>
  boxes
    .flatMap(({ x, y, width, height }) =>
      [0.2, 0.5, 0.8].flatMap((across) =>
        [0.25, 0.5, 0.75].map((down) => document.elementFromPoint(x + across * width, y + down * height)),
      ),
    )
    .flatMap((element) => element?.closest('button:enabled') ?? [])
    .map(chat.nameOf);
const PRESS = `async (name) => {
  const commits = chat.lastButtons().filter((one) => ${COMMITS}.test(chat.nameOf(one)));
  chat.find(name)?.scrollIntoView({ block: 'nearest' });
  const pad = commits.map((one) => one.getBoundingClientRect().toJSON());
  return { pad, box: await chat.press(name) };
}`;
const WITHIN_REACH = `(box) => [
  ...(${labelsWithin})([box]),
  ...(document.activeElement.matches('button:enabled') ? [chat.nameOf(document.activeElement)] : []),
]`;

/**
 * Returns a function that presses buttons, by name or by their place on the last message, and fails if a second tap
 * in the same place, or a second Enter, would cost anything.
 */
export function tapsOn({ chat }) {
  let pad = [];

  let allowed;

  async function tap(...labels) {
    for (const label of labels) {
      const isSquare = typeof label !== 'string';
      const pressed = await chat.run(PRESS, label);
      await chat.settled();
      const under = await chat.run(WITHIN_REACH, pressed.box);
      pad = pressed.pad;
      // The same button again is a double click, which the bot makes harmless.
      const costly = under.filter(
        (other) =>
          COSTLY.test(other) &&
          other !== allowed &&
          !(other === label && /Hint|Share|Post|Race again/.test(label)),
      );
      if (isSquare) costly.push(...under.filter((other) => /Quit|Menu/.test(other)));
      expect(costly, `under ${label}`).toEqual([]);
    }
  }

  tap.allowing = async (exception, label) => {
    allowed = exception;
    await tap(label);
    allowed = undefined;
  };

  /** After a last move: whichever row button had been pressed, the end screen has nothing costly there. */
  tap.anywhereOnPad = async () => {
    expect(pad.length).toBeGreaterThanOrEqual(8);
    expect(
      (await chat.run(labelsWithin, pad)).filter((label) => COSTLY.test(label) || /Quit|Menu/.test(label)),
    ).toEqual([]);
  };
  return tap;
}
