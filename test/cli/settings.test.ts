import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseEnvFile } from '../../src/cli/env-syntax.js';
import { readSettings, readToken } from '../../src/cli/settings.js';

const PLAIN = 'DISCORD_TOKEN=abc.def\nREVEAL_BOARDS=true\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['plain', PLAIN],
  ['with a BOM', `\uFEFF${PLAIN}`],
  ['with CRLF', PLAIN.replaceAll('\n', '\r\n')],
  ['in UTF-16 LE', utf16(`\uFEFF${PLAIN}`)],
  ['in UTF-16 BE', utf16(`\uFEFF${PLAIN}`).swap16()],
  ['in UTF-16 with no BOM', utf16(PLAIN)],
  ['with quotes', `DISCORD_TOKEN="abc.def"\nREVEAL_BOARDS='true'`],
  ['with curly quotes', 'DISCORD_TOKEN=“abc.def”\nREVEAL_BOARDS=‘true’'],
  ['with stray spaces', '  DISCORD_TOKEN = " abc.def\u200B "  \n\tREVEAL_BOARDS =\u00A0true # testing'],
  ['with a pasted prefix and capitals', 'export DISCORD_TOKEN=Bot abc.def\nreveal_boards=TRUE'],
])('.env %s', (_, file) => {
  const variables = parseEnvFile(Buffer.from(file));
  expect([readToken(variables), readSettings(variables).revealBoards]).toEqual(['abc.def', true]);
});

test.each([
  ['set NAME=a', 'a'],
  ['SET "NAME=a b"', 'a b'],
  ['EXPORT name=a', 'a'],
  ['$env:NAME = "a"', 'a'],
  ["const NAME = 'a'; // mine", 'a'],
  ['let NAME = `a`', 'a'],
  ['var NAME = "a";', 'a'],
  ['process.env.NAME = "a"', 'a'],
  ['"NAME": "a",', 'a'],
  ['NAME: a', 'a'],
  ['NAME="C:\\new\\roms\\"', 'C:\\new\\roms\\'],
  ['NAME="it\'s #1" # mine', "it's #1"],
  ['NAME=a#b#c # mine', 'a#b#c'],
  ['NAME=a #b#c', 'a'],
  ['NAME=#a', undefined],
  ['# NAME=a', undefined],
  ['NAME=a\nname=b\nNAME=\nNAME="" # blank', 'b'],
  ['OTHER="x\nNAME=a\nLAST=y"', 'a'],
  ['OTHER=x\rNAME=a', 'a'],
])('the spelling %j, which version 1.1 accepts, gives %j', (text, value) => {
  expect(parseEnvFile(Buffer.from(text)).NAME).toBe(value);
});

test('a # inside a value starts no comment', () => {
  expect(
    readSettings(parseEnvFile(Buffer.from('STORE_URL=sqlite://bot#2/games.sqlite # mine'))).store.path,
  ).toBe('bot#2/games.sqlite');
});

test('.env.example gives the defaults', () => {
  const settings = readSettings(parseEnvFile(readFileSync('.env.example')));
  expect(settings).toEqual(readSettings({}));
  expect(settings).toMatchObject({
    store: { path: 'data/games.sqlite' },
    revealBoards: false,
    logLevel: 'info',
  });
});

test('an API address may end in a slash or a version', () => {
  expect(readSettings({ DISCORD_API_URL: 'http://127.0.0.1:4000/api/v10/' }).discord.apiUrl).toBe(
    'http://127.0.0.1:4000/api',
  );
});

test.each([
  ['REVEAL_BOARDS', 'maybe'],
  ['LOG_LEVEL', 'loud'],
  ['DISCORD_GUILD_ID', 'My Server'],
  ['DISCORD_API_URL', '127.0.0.1:4000'],
  ['STORE_URL', 'postgres://me:hunter2@127.0.0.1'],
  ['STORE_URL', 'sqlite://:memory:'],
  ['STORE_URL', 'redis://:12/34@127.0.0.1'],
  ['SHARD_COUNT', '2.5'],
  ['SHARD_IDS', '0;1'],
  ['HEALTH_PORT', '70000'],
])('%s=%s is refused by name, without its value', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(name);
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});

test('shards and health', () => {
  expect(readSettings({ SHARD_COUNT: '4', SHARD_IDS: '2, 3', HEALTH_PORT: '9090' })).toMatchObject({
    discord: { shards: { count: 4, ids: [2, 3] } },
    health: { host: '127.0.0.1', port: 9090 },
  });
  expect(readSettings({ SHARD_COUNT: '2' }).discord.shards.ids).toEqual([0, 1]);
  for (const SHARD_COUNT of ['', '2'])
    expect(() => readSettings({ SHARD_COUNT, SHARD_IDS: '2' })).toThrow('SHARD_IDS');
});
