/** Something that only the bot's owner can mend. It ends the process with two lines and no stack trace. */
export class Fatal extends Error {
  constructor(
    problem: string,
    readonly cure: string,
  ) {
    super(problem);
  }
}

/** The first line of what an error says. A failed connection to a name with two addresses has only a code. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.message.split('\n')[0] || ('code' in error ? String(error.code) : error.name);
}
