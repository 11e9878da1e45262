/** Twemoji's name for an emoji's picture. */
export function emojiFile(emoji: string): string {
  const points = [...emoji.replaceAll('\uFE0F', '')].map((character) =>
    character.codePointAt(0)?.toString(16),
  );
  return `${points.join('-')}.svg`;
}
