import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { VERSION } from '../../src/util/package-info.js';
import { MAIN, startProgram } from '../support/child.js';
import { tempFolder } from '../support/temp.js';

/** A clone whose install ran no scripts. */
function clone({ installed = true } = {}) {
  const folder = tempFolder();
  for (const name of ['package.json', 'tsconfig.json', 'index.js', 'scripts', 'src', 'commands'])
    cpSync(name, join(folder, name), { recursive: true });
  if (installed) symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}

const node = (cwd, ...args) => startProgram(process.execPath, args, { cwd }).exited;
const WORKS = { status: 0, stdout: `${VERSION}\n` };

test('index.js builds when dist is missing or stale, and only then', async () => {
  const folder = clone();
  expect(await node(tempFolder(), join(folder, 'index.js'), '-v')).toEqual({ ...WORKS, stderr: '' });
  writeFileSync(join(folder, 'dist/src/main.js'), 'console.log("kept")');
  expect((await node(folder, 'index.js')).stdout).toBe('kept\n');
  writeFileSync(join(folder, 'src/main.ts'), 'console.log("pulled" as string)');
  expect((await node(folder, 'index.js')).stdout).toBe('pulled\n');
});

test.each(['src/cli/run.ts', 'src/playground/page/index.html'])(
  'a build that fails on %s leaves the last one, which index.js runs',
  async (file) => {
    const folder = clone();
    await node(folder, 'scripts/build.js');
    const before = readdirSync(folder);
    if (file.endsWith('.ts')) writeFileSync(join(folder, file), '<<<<<<< HEAD');
    else rmSync(join(folder, file));
    expect(await node(folder, 'scripts/build.js')).toMatchObject({ status: 1 });
    expect(await node(folder, 'index.js', '-v')).toEqual({
      ...WORKS,
      stderr: expect.stringContaining('Running the last build'),
    });
    expect(readdirSync(folder)).toEqual(before);
  },
);

test('without its dependencies, index.js says to install them', async () => {
  const folder = clone({ installed: false });
  const refusal = { status: 1, stderr: expect.stringContaining('Run npm install in') };
  expect(await node(folder, 'index.js')).toMatchObject(refusal);
  cpSync('dist', join(folder, 'dist'), { recursive: true });
  expect(await node(folder, 'index.js')).toMatchObject(refusal);
});

test.each(['index.js', MAIN])('%s names the Node that it needs', async (script) => {
  const runOn = (version) => {
    const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
    return node('.', '--import', `data:text/javascript,${pretend}`, script, '-v');
  };
  const least = JSON.parse(readFileSync('package.json', 'utf8')).engines.node.replace('>=', '');
  for (const version of ['18.20.5', '20.18.3'])
    expect(await runOn(version)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Node ${least}`),
    });
  for (const version of [`${least}.0`, '22.0.0']) expect(await runOn(version)).toMatchObject(WORKS);
});
