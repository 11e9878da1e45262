import { expect, test } from 'vitest';
import { parseEnvFile } from '../../src/cli/env-syntax.js';
import { readSettings } from '../../src/cli/settings.js';

function refusalOf(variables) {
  try {
    return readSettings(variables);
  } catch ({ message, cure }) {
    return `${message} ${cure}`;
  }
}

test.each([
  ['valkey://:pw@host:1/2', 'redis://:pw@host:1/2'],
  ['VALKEYS://host', 'rediss://host'],
  ['redis://default:pw@host:1?family=0', 'redis://default:pw@host:1'],
  ['rediss://[::1]:1/?family=0', 'rediss://[::1]:1/'],
  ['redis://me:a,b@:c%23@host/10', 'redis://me:a,b@:c%23@host/10'],
])('%s is taken', (STORE_URL, url) => {
  expect(readSettings({ STORE_URL }).store).toEqual({ kind: 'redis', url });
});

test.each([
  ['redis://:hunter#2@host', 'in its user name or password'],
  ['redis://:12/hunter@host', 'in its user name or password'],
  ['redis://me:12?hunter=2@host', 'in its user name or password'],
  ['redis://:hunter%@host', 'in its user name or password'],
  ['redis://:hunter 2@host', 'a space'],
  ['redis://:hunter@host#insecure', 'after a #'],
  ['redis://:hunter@', 'no host'],
  ['redis://:hunter', 'no host'],
  ['redis://:hunter@one:1,two:2', 'a list'],
  ['redis://:hunter@host/games', 'a path'],
  ['redis://:hunter@host:70000', 'port'],
  ['redis://me:hunter', 'port'],
  ['redis://:hunter@host/0?ssl_cert_reqs=none', 'the option ssl_cert_reqs'],
  ['redis://host?family=0&password=hunter', 'the option password'],
  ['redis://host?family=6', 'the option family'],
  ['redis://host?hunter', 'a part after a ?'],
  ['redis+sentinel://:hunter@host', 'must start with'],
])('%s is refused for “%s”, without its password', (STORE_URL, part) => {
  expect(refusalOf({ STORE_URL })).toContain(part);
  expect(refusalOf({ STORE_URL })).not.toContain('hunter');
});

test.each(['$REDIS_URL', '"$REDIS_URL"', `\${REDIS_URL}`])('STORE_URL=%s means that variable', (text) => {
  for (const variables of [{ STORE_URL: text }, parseEnvFile(Buffer.from(`STORE_URL=${text}`))]) {
    expect(readSettings({ ...variables, REDIS_URL: 'valkey://host' }).store.url).toBe('redis://host');
    expect(refusalOf(variables)).toContain('REDIS_URL, which is not set');
    expect(refusalOf({ ...variables, REDIS_URL: 'redis://host/x' })).toMatch(/^REDIS_URL.*a path/);
  }
});
