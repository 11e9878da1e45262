import type { APIEmbed, Message } from 'discord.js';
import { within } from '../deadline.js';
import type { MessageBody } from './render.js';

const LONGEST_WAIT_MS = 1000;

interface Edit {
  readonly pressed: Message;
  readonly body: MessageBody;
  readonly done: Promise<unknown>;
}

/**
 * Makes the edits of one message land in the order they were made. Two requests in flight can overtake each
 * other, which would leave the older board showing.
 */
export class EditOrder {
  /**
   * Each edit sits in a box that is emptied when it is done. A busy Map's discarded tables keep their values
   * alive until a full garbage collection, and these values are whole messages.
   */
  private readonly inFlight = new Map<string, { edit?: Edit }>();

  async run(pressed: Message, body: MessageBody, send: () => Promise<unknown>): Promise<void> {
    const previous = this.inFlight.get(pressed.id)?.edit;
    const done = previous && !hasLanded(previous, pressed) ? settled(previous.done).then(send) : send();
    const box: { edit?: Edit } = { edit: { pressed, body, done } };
    this.inFlight.set(pressed.id, box);
    try {
      await done;
    } finally {
      box.edit = undefined;
      if (this.inFlight.get(pressed.id) === box) this.inFlight.delete(pressed.id);
    }
  }
}

function settled(request: Promise<unknown>): Promise<unknown> {
  return within(LONGEST_WAIT_MS, request, () => {}).catch(() => {});
}

/** A press carries its message as Discord has it, which can prove that an edit landed before its response has. */
function hasLanded({ body, pressed }: Edit, latest: Message): boolean {
  const sent = wording(body);
  return sent === wording(latest) && sent !== wording(pressed);
}

function wording({
  content,
  embeds: [embed],
}: {
  content: string;
  embeds: readonly { data: Readonly<APIEmbed> }[];
}): string {
  return content + (embed?.data.description ?? '') + (embed?.data.fields?.map(({ value }) => value) ?? '');
}
