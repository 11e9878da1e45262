/** Quotes, as env files and word processors leave them, or the brackets of a guide's `<placeholder>`. */
const WRAPPED = /^(?:["'`“”‘’„«](.*)["'`“”‘’»]|<(.*)>)$/s;

/** Drops what gets pasted with a value: spaces, a wrapping, and the `;` or `,` that ends a line of code. */
export function tidy(value = ''): string {
  const text = value.trim().replace(/\s*[;,]$/, '');
  const [, quoted, bracketed] = WRAPPED.exec(text) ?? [];
  const inner = quoted ?? bracketed;
  return inner === undefined ? text : tidy(inner);
}
