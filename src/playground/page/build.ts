// Bundles the playground's page, with the emoji that it shows and the licences of both.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { letterGlyphs, numberGlyph } from '../../core/board.js';
import { range } from '../../core/grid.js';
import { parseMarkdown } from '../../stand-in/markdown.js';
import { emojiFile } from './emoji-file.js';

const BUNDLED = ['@skyra/discord-components-core', 'lit', '@twemoji/svg'];
const require = createRequire(import.meta.url);
const TWEMOJI = dirname(require.resolve('@twemoji/svg/package.json'));

/** Builds the page from the `src` folder into `target`. */
export async function buildPage(src: string, target: string): Promise<void> {
  const page = join(src, 'playground', 'page');
  mkdirSync(target, { recursive: true });
  const emojiFiles = emojiInUse(src);
  for (const file of emojiFiles) copyFileSync(join(TWEMOJI, file), join(target, file));
  for (const file of ['index.html', 'icon.svg']) copyFileSync(join(page, file), join(target, file));
  writeFileSync(join(target, 'credits.txt'), credits());
  await build({
    absWorkingDir: src,
    entryPoints: [join(page, 'main.ts'), join(page, 'page.css')],
    outdir: target,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    define: { EMOJI_FILES: JSON.stringify(emojiFiles) },
    logLevel: 'silent',
  });
}

/** All of Twemoji would be most of the package, so only the emoji that the bot can send are copied. */
function emojiInUse(src: string): string[] {
  const sources = readdirSync(src, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  const written = sources.flatMap((name) => readFileSync(join(src, name), 'utf8').match(/[^\0-~]+/gu) ?? []);
  const computed = [...letterGlyphs(26), ...range(11).map(numberGlyph)].map(({ emoji }) => emoji);
  const emoji = parseMarkdown([...written, ...computed].join(' ')).filter(({ kind }) => kind === 'emoji');
  return [...new Set(emoji.map(({ text }) => emojiFile(text)))].filter((file) =>
    existsSync(join(TWEMOJI, file)),
  );
}

function credits(): string {
  return [
    'Emoji graphics: Twemoji, copyright Twitter, Inc. and other contributors, https://github.com/jdecked/twemoji\n' +
      'Licensed under CC BY 4.0, https://creativecommons.org/licenses/by/4.0/',
    ...BUNDLED.map((name) => `${name}\n\n${licenceOf(name)}`),
  ].join('\n\n----\n\n');
}

function licenceOf(name: string): string {
  const folder = folderOf(name);
  const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
  if (file) return readFileSync(join(folder, file), 'utf8');
  const { license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return `${license} licence, by ${author?.name ?? author}`;
}

/** Package managers differ in where they put a package, and few packages export their manifest. */
function folderOf(name: string): string {
  if (name === '@twemoji/svg') return TWEMOJI;
  const entry = require.resolve(name);
  const folder = join('node_modules', name);
  return entry.slice(0, entry.lastIndexOf(folder) + folder.length);
}
