const QUOTE_LENGTH = 40;

/** Undoes what phone keyboards do to typing: capitals, full-width forms, emoji styling, local digits. */
export function normalise(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}|\uFE0E|\uFE0F|\u20E3/gu, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[、،‚]/g, ',')
    .replace(/[‐-―−]/g, '-')
    .replace(/["'`‘’“”«»]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ ?[.。!]+$/, '');
}

/** Shows typed text back as inline code, where Discord makes no mention, link or markdown of it. */
export function quote(typed: string): string {
  const characters = [
    ...typed
      .replace(/[\s\p{Cc}\p{Cf}\p{Cs}]+/gu, ' ')
      .replace(/[`\\]/g, "'")
      .trim(),
  ];
  const shown = characters.slice(0, QUOTE_LENGTH).join('');
  return `\`${shown || ' '}${characters.length > QUOTE_LENGTH ? '…' : ''}\``;
}

/** `1 move`, `2 moves`. */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** `26.5%`, from a fraction of 1. */
export function percent(fraction: number, decimals = 1): string {
  return `${(100 * fraction).toFixed(decimals)}%`;
}
