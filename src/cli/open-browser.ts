import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

/** Opens the page if someone is there to see it. The address is printed anyway, so a failure is ignored. */
export function openBrowser(url: string): void {
  const { platform, env, stdout } = process;
  const hasDisplay = platform in OPENERS ? !env.SSH_CONNECTION : env.DISPLAY || env.WAYLAND_DISPLAY;
  if (!stdout.isTTY || !hasDisplay) return;
  spawn(OPENERS[platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
