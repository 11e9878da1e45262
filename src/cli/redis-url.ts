import { Fatal } from '../util/fatal.js';

export const REDIS_SCHEME: RegExp = /^(?:redis|valkey)(s?):\/\//i;

const ENCODE = 'Symbols in a password must be percent-encoded, such as %23 for # and %25 for %.';

/**
 * What can be wrong after the scheme, with the cure, in order. No message repeats any of the address: a bare # or /
 * in a password would make part of it pass for something else.
 */
const MISTAKES: readonly (readonly [RegExp, string, string])[] = [
  [/\s/, 'has a space in it', 'Give the address alone, and write a space in a password as %20.'],
  [/[/?#].*@|%(?![\da-f]{2}).*@/i, 'has a bare /, ?, # or % in its user name or password', ENCODE],
  [/#/, 'has a part after a #', 'Remove it.'],
  [/^(?:.*@)?(?:[:/?][^@]*)?$/, 'names no host', 'Write it as redis://[:PASSWORD@]HOST[:PORT].'],
  [/^(?:.*@)?[^@?]*,[^@]*$/, 'has a list where its host should be', 'Name the primary alone, as HOST:PORT.'],
  [/^[^/?]*\/\d*[^\d?]/, 'has a path that is not a database’s number', 'End it with /0, or with no path.'],
];

/** Gives the address as the client takes it. `written` must start with `REDIS_SCHEME`. */
export function parseRedisUrl(written: string, name: string): string {
  // Hosts add family=0 to make other clients try IPv6 too, which this one does anyway.
  const url = written
    .replace(REDIS_SCHEME, (_, secure) => (secure ? 'rediss://' : 'redis://'))
    .replace(/\?family=0$/, '');
  const rest = url.replace(REDIS_SCHEME, '');
  for (const [pattern, problem, cure] of MISTAKES)
    if (pattern.test(rest)) throw new Fatal(`${name} ${problem}.`, cure);
  if (!URL.canParse(url))
    throw new Fatal(
      `${name} has a host or port that is not valid.`,
      'Write HOST:PORT, with a port up to 65535 and an IPv6 address in [brackets].',
    );
  if (!url.includes('?')) return url;
  const option = /^[^?]*\?(?:family=0&)?(\w{1,30})=/.exec(url)?.[1];
  throw new Fatal(
    `${name} has ${option ? `the option ${option}` : 'a part'} after a ?, where only family=0 is taken.`,
    'Remove it. TLS is rediss://, a database is /NUMBER, and a private certificate goes in NODE_EXTRA_CA_CERTS.',
  );
}
