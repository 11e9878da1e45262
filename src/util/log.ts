import { type DestinationStream, type Logger, pino } from 'pino';
import pretty from 'pino-pretty';

export type Log = Logger;

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Readable lines on a terminal, JSON anywhere else. */
export function createLog(level: LogLevel, destination: DestinationStream = standardOutput()): Log {
  return pino({ level, serializers: { err: describeError } }, destination);
}

function standardOutput(): DestinationStream {
  // A log on a full disk loses lines. It must not take the bot down too.
  process.stdout.on('error', () => {});
  return process.stdout.isTTY ? pretty({ ignore: 'pid,hostname', sync: true }) : process.stdout;
}

/** Picks its fields by name, because discord.js's errors carry the request URL, and that holds a token. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    type: error.name,
    message: error.message,
    code: 'code' in error ? error.code : undefined,
    stack: error.stack,
  };
}
