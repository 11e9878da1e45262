// Makes the process end with the npm that runs it, and outlive the terminal under nohup.
import { readFileSync } from 'node:fs';
import { isatty } from 'node:tty';

const LOOK_EVERY_MS = 200;

// npm passes a signal only to the shell that runs the script, and Debian's shell dies without passing it on.
const shell = process.ppid;
const npm = isScriptShell(shell) ? parentOf(shell) : undefined;
const watch = npm ? setInterval(stopIfOrphaned, LOOK_EVERY_MS).unref() : undefined;

// Node undoes nohup's order to ignore a hang-up. The hang-up may end npm, which is then no reason to stop.
if (![0, 1, 2].some(isatty)) process.on('SIGHUP', () => clearInterval(watch));

function stopIfOrphaned() {
  if (process.ppid === shell && (parentOf(shell) ?? npm) === npm) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}

/**
 * npm's variables alone prove nothing, because a supervisor inherits them. A lone & means to outlive the shell.
 * @param {number} pid
 */
function isScriptShell(pid) {
  const script = process.env.npm_lifecycle_script;
  const [, flag, command = ''] = readProc(pid, 'cmdline').split('\0');
  return script && flag === '-c' && command.startsWith(script) && !/(?<![&>])&(?!&)/.test(command);
}

/** @param {number} pid */
function parentOf(pid) {
  return /^PPid:\s*(\d+)/m.exec(readProc(pid, 'status'))?.[1];
}

/**
 * Empty if the process has gone, and anywhere but Linux.
 * @param {number} pid
 * @param {string} file
 */
function readProc(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}
