import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createFile } from './create-file.ts';

const launcher = 'questcrier/src/cli/launcher.js';
const purpose = 'Double-click this to open the desk of the campaign in this folder.';
const lost =
  'Questcrier was not found. Install it again, then run "questcrier desk --shortcuts" in this folder.';

/**
 * What to double-click on each system, by file name. A desktop's PATH seldom has Node on it, and npm's own commands
 * fail in a folder such as "D&D". So these start Node and Questcrier from where they are now, or from their usual
 * places if they have moved or the folder is on another computer.
 */
export function shortcuts(
  node = process.execPath,
  program = process.env['QUESTCRIER_LAUNCHER'] ??
    fileURLToPath(new URL('../../src/cli/launcher.js', import.meta.url)),
): Map<string, string> {
  return new Map([
    ['Open desk on Windows.cmd', batchFile(node, program)],
    ['Open desk on Mac.command', shellScript(node, program, '')],
    ['Open desk on Linux.sh', shellScript(node, program, inTerminal)],
  ]);
}

export function writeShortcuts(root: string, files = shortcuts()): void {
  for (const [file, text] of files) {
    rmSync(join(root, file), { force: true });
    createFile(root, file, text);
    chmodSync(join(root, file), 0o755);
  }
}

/** A file manager gives a script no window, which the GM needs in order to stop the desk. */
const inTerminal = `
if [ ! -t 1 ] && [ -z "$1" ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in 'gnome-terminal --' 'ptyxis --' 'konsole -e' 'xfce4-terminal -x' 'x-terminal-emulator -e' 'xterm -e'; do
    command -v "\${terminal% *}" >/dev/null && exec $terminal /bin/sh "$here/\${0##*/}" again
  done
fi
`;

function shellScript(node: string, program: string, opening: string): string {
  const quoted = (path: string): string => `'${path.replaceAll("'", `'\\''`)}'`;
  return `#!/bin/sh
# ${purpose}
case "$0" in */*) cd -- "\${0%/*}" || exit ;; esac
here=$PWD
${opening}
for node in ${quoted(node)} "$(command -v node)" /opt/homebrew/bin/node /usr/local/bin/node \\
  "$HOME/.volta/bin/node" "$HOME"/.nvm/versions/node/*/bin/node; do
  [ -x "$node" ] || continue
  for program in "$here/node_modules/${launcher}" ${quoted(program)} \\
    "\${node%/*}/../lib/node_modules/${launcher}" "$(command -v questcrier)"; do
    [ -f "$program" ] || continue
    PATH="\${node%/*}:$PATH" "$node" "$program" desk --open && exit
    echo 'Press Enter to close this window.'
    read -r _
    exit 1
  done
done
echo '${lost}'
read -r _
exit 1
`;
}

function batchFile(node: string, program: string): string {
  const literal = (path: string): string => path.replaceAll('%', '%%').replace(/["\r\n]/g, '');
  return `@echo off
rem ${purpose}
setlocal DisableDelayedExpansion
chcp 65001 >nul
set "node=${literal(node)}"
if not exist "%node%" set "node=%ProgramFiles%\\nodejs\\node.exe"
if not exist "%node%" set "node=node"
set "program=%~dp0node_modules/${launcher}"
if not exist "%program%" set "program=${literal(program)}"
if not exist "%program%" set "program=%APPDATA%/npm/node_modules/${launcher}"
if not exist "%program%" echo ${lost}& pause & exit /b 1
"%node%" "%program%" desk --open --root "%~dp0." || pause
`.replaceAll('\n', '\r\n');
}
