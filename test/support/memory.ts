import { games } from '../../commands/index.js';
import { App } from '../../src/app/app.js';
import { Calendar } from '../../src/core/days.js';
import { seededRandom } from '../../src/core/random.js';
import { addresser } from '../../src/discord/custom-id.js';
import { renderForm, renderMessage } from '../../src/discord/render.js';
import { Store } from '../../src/store/store.js';
import { createLog } from '../../src/util/log.js';
import { StoppedClock } from './clock.js';

export const LONGEST_ID = '18446744073709551615';

const calendar = new Calendar('UTC');

/** The app alone, on a store in memory, for tests that make thousands of requests. */
export function appInMemory({ seed = 'memory', time = Date.UTC(2030, 0, 15, 12) } = {}) {
  const rows = new Map();
  const adapter = { opts: {}, on() {}, get: async (key) => rows.get(key), set() {}, delete() {}, clear() {} };
  const clock = new StoppedClock(time);
  const store = new Store(
    {
      adapter,
      async swap(swaps) {
        if (swaps.some(({ key, expected }) => rows.get(key) !== expected)) return false;
        for (const { key, next } of swaps) next === undefined ? rows.delete(key) : rows.set(key, next);
        return true;
      },
    },
    clock,
  );
  const logs = [];
  let deals = 0;
  const world = {
    revealBoards: false,
    calendar,
    now: () => clock.time,
    random: () => seededRandom(`${seed} ${deals++}`),
  };
  const log = createLog('info', { write: (line) => logs.push(JSON.parse(line)) });
  const app = new App({ games, store, world, log });

  let requests = 0n;
  /** Resolves to the bodies that Discord would be sent. */
  async function ask({ user = LONGEST_ID, ...asked }) {
    const request = {
      id: String(BigInt(LONGEST_ID) - ++requests),
      user,
      name: 'Player',
      owner: user,
      server: '1',
      channel: '2',
      kind: 'ordinary',
      message: { id: '3', isPrivate: false },
      ...asked,
    };
    const address = addresser(request.game.id, user);
    const bodies = [];
    const take = async (body) => bodies.push(body) && 'taken';
    await app.handle(request, {
      committed() {},
      keepPressedEditable() {},
      send: (screen, { ping }) => take(renderMessage(screen, address, ping)),
      openForm: (form) => take(renderForm(form, address, request.id)),
    });
    return JSON.parse(JSON.stringify(bodies));
  }
  const put = (key, value) => rows.set(key, JSON.stringify({ value }));
  return { rows, put, ask, logs, clock, world, store };
}
