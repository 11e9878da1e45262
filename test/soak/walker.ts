import { setTimeout as sleep } from 'node:timers/promises';
import { playerSlot } from '../../src/app/player/record.js';
import { range } from '../../src/core/grid.js';
import { sample } from '../../src/core/random.js';
import { treasureHunt } from '../../src/games/treasure-hunt/index.js';
import { writeMove } from '../../src/games/treasure-hunt/input.js';
import { fieldOf, labelsOf, ScriptedPlayer, textOf } from '../../src/stand-in/player.js';
import { english } from '../../src/text/translate.js';
import { OTHER_SERVER, SERVER } from '../support/places.js';
import { audit } from './ledger.js';

const ATTEMPTS_A_GAME = 25;
const { columnLabel, rowLabel } = treasureHunt.pad;

/** Short steps, so that one applied twice would usually stay on the grid, and show. */
const STEPS = range(49)
  .map((index) => [(index % 7) - 3, Math.floor(index / 7) - 3])
  .filter(([x, y]) => x !== 0 || y !== 0);

const isOver = (board) => labelsOf(board).includes('Play');

/** Plays Treasure Hunt by command, pad and double click, from two servers, and audits each game that it ends. */
export class Walker {
  stopping = false;
  #gamesCounted = 0;

  constructor(site, index, random) {
    this.site = site;
    this.random = random;
    this.player = new ScriptedPlayer(
      site.discord,
      { id: String(400_000_000_000_000_000n + BigInt(index)), username: 'soak' },
      SERVER,
    );
  }

  async run() {
    while (!this.stopping) {
      let board = await this.#insist({ size: 10 });
      const attempts = [];
      while (attempts.length < ATTEMPTS_A_GAME && !isOver(board) && !this.stopping) {
        await sleep(this.random(150));
        this.player.place = this.random(2) === 0 ? SERVER : OTHER_SERVER;
        const fresh = STEPS.filter((step) => !attempts.some(({ move }) => move === step));
        const [move] = sample(
          this.random,
          fresh.filter(
            ([x, y]) => labelsOf(board).includes(columnLabel(x)) && labelsOf(board).includes(rowLabel(y)),
          ),
          1,
        );
        if (!move) break;
        const answers = await this.#make(move, board);
        attempts.push({ move, fate: this.#fateOf(answers) });
        board = answers.findLast((answer) => answer?.embeds.length) ?? (await this.#insist());
      }
      while (!isOver(board)) {
        const question = await this.#press('Give up', board);
        const asked = question && labelsOf(question).includes('Yes, give up');
        if (asked)
          await Promise.all([this.#press('Yes, give up', question), this.#press('Yes, give up', question)]);
        board = await this.#insist();
      }
      await this.#audit(attempts);
    }
  }

  /** Returns the answers to the presses that could have made the move. */
  async #make(move, board) {
    const way = this.random(3);
    if (way === 0) return [await this.#command({ move: writeMove(move, english) })];
    const aimed = await this.#press(columnLabel(move[0]), board);
    if (!aimed?.embeds.length || /⚠️ That|🔄/.test(textOf(aimed))) return [];
    return Promise.all(range(way).map(() => this.#press(rowLabel(move[1]), board)));
  }

  #fateOf(answers) {
    const texts = answers.map((answer) => (answer ? textOf(answer) : 'no answer'));
    const isRefusal = (text) => /Outdated|Off the grid|did not count|no game in progress/.test(text);
    if (answers.some((answer, index) => answer?.embeds.length && !isRefusal(texts[index]))) {
      this.site.counts.madeMoves++;
      return 'made';
    }
    return texts.every(isRefusal) ? 'refused' : 'unknown';
  }

  #command(options) {
    return this.site.watch(this.player, this.player.command('treasurehunt', options));
  }

  #press(label, message) {
    return this.site.watch(this.player, this.player.press(label, message));
  }

  /** Repeats a command until it shows a board or the menu. Starting must show a board with no moves. */
  async #insist(options) {
    for (;;) {
      const answer = await this.#command(options);
      if (answer?.embeds.length && (!options || fieldOf(answer, 'Moves') === '0')) return answer;
      await sleep(100);
    }
  }

  async #audit(attempts) {
    const { site, player } = this;
    let record;
    while (!record) record = await site.store.read(playerSlot(player.user.id)).catch(() => undefined);
    const { match, stats } = record.games.treasurehunt;
    if (match.moves.length > 0) this.#gamesCounted++;
    site.counts.games++;
    const problems = audit(attempts, match.moves);
    if ((stats?.played ?? 0) !== this.#gamesCounted)
      problems.push(`${stats?.played} games are counted, of ${this.#gamesCounted}`);
    site.violations.push(...problems.map((problem) => `Player ${player.user.id}: ${problem}`));
  }
}
