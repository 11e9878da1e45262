// Bundles the playground's page, so that its libraries and emoji are not runtime dependencies.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { letterGlyphs, numberGlyph } from '../../core/board.js';
import { range } from '../../core/grid.js';
import { parseMarkdown } from '../../stand-in/markdown.js';
import { PAGE_FOLDER } from '../../util/package-info.js';
import { emojiFile } from './emoji-file.js';

const SOURCE = 'src/playground/page';
const TWEMOJI = 'node_modules/@twemoji/svg';
const BUNDLED = ['@skyra/discord-components-core', 'lit', '@twemoji/svg'];

/** All of Twemoji would be most of the package, so only the emoji that the bot can send are copied. */
function emojiInUse(): string[] {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  const written = sources.flatMap(
    (name) => readFileSync(join('src', name), 'utf8').match(/[^\0-~]+/gu) ?? [],
  );
  const computed = [...letterGlyphs(26), ...range(11).map(numberGlyph)].map(({ emoji }) => emoji);
  const emoji = parseMarkdown([...written, ...computed].join(' ')).filter(({ kind }) => kind === 'emoji');
  return [...new Set(emoji.map(({ text }) => emojiFile(text)))].filter((file) =>
    existsSync(join(TWEMOJI, file)),
  );
}

function licenceOf(name: string): string {
  const folder = join('node_modules', name);
  const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
  if (file) return readFileSync(join(folder, file), 'utf8');
  const { license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return `${license} licence, by ${author?.name ?? author}`;
}

mkdirSync(PAGE_FOLDER, { recursive: true });
const emojiFiles = emojiInUse();
for (const file of emojiFiles) copyFileSync(join(TWEMOJI, file), join(PAGE_FOLDER, file));
copyFileSync(join(SOURCE, 'index.html'), join(PAGE_FOLDER, 'index.html'));
writeFileSync(
  join(PAGE_FOLDER, 'credits.txt'),
  [
    'Emoji graphics: Twemoji, copyright Twitter, Inc. and other contributors, https://github.com/jdecked/twemoji\n' +
      'Licensed under CC BY 4.0, https://creativecommons.org/licenses/by/4.0/',
    ...BUNDLED.map((name) => `${name}\n\n${licenceOf(name)}`),
  ].join('\n\n----\n\n'),
);
await build({
  entryPoints: [join(SOURCE, 'main.ts'), join(SOURCE, 'page.css')],
  outdir: PAGE_FOLDER,
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  define: { EMOJI_FILES: JSON.stringify(emojiFiles) },
});
