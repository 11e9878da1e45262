import { duelSlot } from '../../src/app/duel/records.js';
import { range } from '../../src/core/grid.js';
import { controlsOf, fieldOf, labelsOf } from '../../src/stand-in/player.js';

export const duelIdOf = (message) => controlsOf(message)[0].custom_id.split(':')[3];

/** The ways of a duel that has begun in this message, between these players. */
export function duelIn({ discord, store }, { id }, players) {
  const first = discord.messages.get(id);
  const isLive = (one) => !one.ephemeral && one.components.length > 0 && duelIdOf(one) === duelIdOf(first);
  const message = () => discord.messages.visibleTo({}, first.channelId).findLast(isLive);
  const slot = duelSlot(duelIdOf(first));
  const stored = () => store.read(slot);
  const mover = () => players.find(({ user }) => message().content.includes(user.id));
  const waiter = () => players.find((player) => player !== mover());

  /** A square that has not been fired at. */
  async function square(isHit) {
    const { deal, moves } = await stored();
    const fired = moves.map(([x, y]) => 8 * y + x);
    return range(64).find((one) => deal.buildings.includes(one) === isHit && !fired.includes(one));
  }

  /** Aims for the player to move, and returns the press that fires. */
  async function aimAt(isHit) {
    const [player, target] = [mover(), await square(isHit)];
    const board = (await player.press(`x ${target % 8}`, message())).message;
    return () => player.press(`y ${target >> 3}`, board);
  }
  const fire = async (isHit) => (await aimAt(isHit))();

  /** Plays on until `winner` needs one more hit, and has the turn. */
  async function toMatchPoint(winner) {
    for (let hits = 0; hits < 5 || mover() !== winner; ) {
      const isHit = mover() === winner;
      await fire(isHit);
      hits += Number(isHit);
    }
  }
  /** Lets the turn go on for a day, with a ping an hour before its end, and returns the offer to claim the win. */
  async function outwait(clock) {
    clock.time += 23 * 3_600_000;
    await waiter().press('Nudge', message());
    clock.time += 3_600_000;
    return (await waiter().press('Nudge', message())).message;
  }
  const isOver = () => labelsOf(message()).includes('Rematch');
  return { message, stored, mover, waiter, square, aimAt, fire, toMatchPoint, outwait, isOver };
}

/** The two figures of a field such as Score. */
export const figuresOf = (message, name) =>
  fieldOf(message, name)
    .match(/(?<=:\s)\d+/g)
    .map(Number);

export async function startDuel(table, challenger = table.player, opponent = table.newPlayer()) {
  const { message } = await challenger.command('missiles', { opponent: opponent.user });
  await opponent.press('Accept', message);
  return { challenger, opponent, ...duelIn(table, message, [challenger, opponent]) };
}
