import { randomInt } from 'node:crypto';
import { jsonOf } from './json.js';
import type { MessageBody } from './render.js';
import { FIRST_STAMP, LAST_STAMP } from './row-ids.js';

/** A message's new body, ready to be sent. */
export interface Edit {
  readonly stamp: number;
  readonly json: Buffer;
}

interface InFlight {
  readonly stamp?: number;
  readonly done: Promise<unknown>;
}

/**
 * Makes the edits of one message land in the order they were made. Two requests in flight can overtake each
 * other, which would leave the older board showing, so each waits for the one before.
 *
 * Every edit carries a stamp of its own, as the id of its first row. A press on a message with that stamp proves
 * that the edit has landed, which saves waiting for Discord's response to come back too.
 */
export class EditOrder {
  private readonly inFlight = new Map<string, InFlight>();
  private stamp = randomInt(FIRST_STAMP, LAST_STAMP);

  prepare(body: MessageBody): Edit {
    this.stamp = this.stamp < LAST_STAMP ? this.stamp + 1 : FIRST_STAMP;
    const { stamp } = this;
    const [first] = body.components;
    return {
      stamp,
      json: jsonOf(first ? { ...body, components: body.components.with(0, { id: stamp, ...first }) } : body),
    };
  }

  /**
   * Calls `send` once the message's previous edit has landed. `stamp` is the stamp of this edit. `landed` is the stamp
   * that the press saw on the message: if that is the previous edit's, there is no need to wait for its response.
   */
  async run(id: string, send: () => Promise<unknown>, stamp?: number, landed?: number): Promise<void> {
    const previous = this.inFlight.get(id);
    const mustWait = previous && (landed === undefined || previous.stamp !== landed);
    const edit = { stamp, done: mustWait ? previous.done.then(send, send) : send() };
    this.inFlight.set(id, edit);
    try {
      await edit.done;
    } finally {
      if (this.inFlight.get(id) === edit) this.inFlight.delete(id);
    }
  }
}
