import type { Translate } from '../../core/phrase.js';
import { UnreadableRecord } from '../../store/errors.js';
import type { Transaction } from '../../store/transaction.js';
import type { Reader } from '../context/context.js';
import type { Claim, Outcome, PostCommitTask, Send } from '../context/outcome.js';
import type { Request } from '../context/request.js';
import type { Screen } from '../screen/screen.js';
import type { Acted } from './act.js';
import { act, runTask } from './act.js';
import { keepSharedMessageEditable, tell } from './at-once.js';
import type { Dependencies } from './dependencies.js';
import { reportFault } from './dependencies.js';
import type { Lock } from './queue.js';
import type { Receipt, Responder } from './responder.js';
import { couldNotShow } from './trouble.js';
import { view } from './view.js';

/**
 * How long a press with a claim holds up its queue while it waits for Discord. It is less than the 1.5 seconds after
 * which the presses behind it would have to be deferred.
 */
const CLAIM_WAIT_MS = 1200;

/** One request, from reaching the front of its queue to its last message. */
export class Press {
  constructor(
    private readonly deps: Dependencies,
    private readonly request: Request,
    private readonly responder: Responder,
    private readonly lock: Lock,
  ) {}

  /**
   * Runs the action and any post-commit task, then draws and sends their messages, the task's first. If a message
   * carries a claim, Discord's reply decides whether the action stands or is rolled back.
   */
  async carryOut(): Promise<void> {
    const { deps, request, responder } = this;
    await deps.uptime.heartbeat();
    const action = await act(deps, request);
    this.afterCommit(action.outcome);
    const { after, hasWithdrawals } = action.outcome;
    if (hasWithdrawals) await deps.withdrawals.finish();
    const task = after && (await this.runTask(after));

    let receipt: Receipt = 'taken';
    for (const { outcome, stored } of task ? [task, action] : [action]) {
      for (const send of outcome.sends) {
        receipt = await this.view((task ?? action).reader, send).then((screen) =>
          screen ? responder.send(screen, send, ifHidden(send, action.reader.t)) : 'refused',
        );
        if (send.claim) await this.settle(send.claim, receipt, stored);
      }
    }
    this.lock.release();
    if (receipt === 'refused')
      await tell(deps, request, responder, (t) => couldNotShow(deps.services, request, t));
    if (action.outcome.refreshesTitles && request.server)
      await deps.titles.refresh(request.server).catch((err) => reportFault(deps, request, err));
  }

  private afterCommit(outcome: Outcome): void {
    const { sends, after, hasWithdrawals, changed, milestones, moderation, aim, draft } = outcome;
    const { deps, request, responder } = this;
    deps.meter?.player?.(request.user);
    for (const milestone of milestones) deps.meter?.milestone(request.game.id, milestone);
    if (moderation)
      deps.log.info({ server: request.server, by: request.user, ...moderation }, 'A moderator made a change');
    if (aim) deps.aims.set(...aim);
    deps.drafts.update(request, draft);
    responder.committed(changed);
    keepSharedMessageEditable(deps, request, sends[0], responder);
    // A press with a claim keeps the lock until Discord has answered. The second half of a double click then knows
    // whether the first half was posted or rolled back.
    if (after || hasWithdrawals || sends.some(({ claim }) => claim)) this.lock.holdFor(CLAIM_WAIT_MS);
  }

  /** Draws a message. The lock is released as soon as it is drawn, or before that for a report, which may be slow. */
  private async view(reader: Reader, { show }: Send): Promise<Screen | undefined> {
    if ('report' in show) this.lock.releaseUnlessHeld();
    const screen = await view(reader, show, this.request).catch((err) => {
      // The action has committed, so the player must not be told that it did not count. The exception is a damaged
      // record, whose message offers them a way to mend it.
      if (err instanceof UnreadableRecord) throw err;
      return reportFault(this.deps, this.request, err);
    });
    this.lock.releaseUnlessHeld();
    return screen;
  }

  /**
   * Confirms a claim if its message was shown, and rolls its transaction back if it was not. If we cannot tell, it does
   * neither.
   */
  private async settle({ confirm }: Claim, receipt: Receipt, stored: Transaction): Promise<void> {
    if (receipt === 'taken' && confirm) await this.runTask(confirm);
    if (receipt === 'taken' || receipt === 'unsure') return;
    await this.deps.store.rollBack(stored).catch((err) => reportFault(this.deps, this.request, err));
  }

  private async runTask(task: PostCommitTask): Promise<Acted | undefined> {
    const { deps, request } = this;
    const acted = await runTask(deps, request, task).catch((err) => reportFault(deps, request, err));
    if (acted) this.responder.committed(acted.outcome.changed);
    return acted;
  }
}

function ifHidden({ place, claim }: Send, t: Translate): string | undefined {
  return claim && place === 'public' ? t('trouble.forcedPrivate') : undefined;
}
