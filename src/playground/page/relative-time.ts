/** Words for a moment so many seconds from now. */
export function relativeTime(seconds: number, locale = 'en'): string {
  const format = new Intl.RelativeTimeFormat(locale);
  const minutes = Math.round(seconds / 60);
  const hours = Math.round(seconds / 3600);
  if (Math.abs(minutes) < 60) return format.format(minutes, 'minute');
  if (Math.abs(hours) < 24) return format.format(hours, 'hour');
  return format.format(Math.round(hours / 24), 'day');
}
