#!/usr/bin/env node
// Any Node that the package installs on must be able to read this file and those that it imports first.
import { spawn } from 'node:child_process';
import module from 'node:module';
import { constants } from 'node:os';
import { fileURLToPath } from 'node:url';
import { load } from './load.js';
import { isNewEnough, newerNode } from './newer-node.js';
import { needsStandIn, standIn } from './stand-in.js';

/** Runs the same command in another process, as if that were this one. */
function handOver(node, program) {
  // Not through npx, which would leave a server running when it is itself told to stop.
  const child = spawn(node, [...program, ...process.argv.slice(2)], {
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}

// A process that this hands over to may be a passing copy, which no shortcut should lead to.
process.env.QUESTCRIER_LAUNCHER ??= fileURLToPath(import.meta.url);

const isTooOld = !isNewEnough(process.versions.node);
if (isTooOld || needsStandIn) {
  handOver(isTooOld ? newerNode() : process.execPath, needsStandIn ? standIn() : [process.argv[1]]);
} else {
  // If another process handed over to this one, killing that must stop this too.
  process.once('disconnect', () => process.exit(1)).channel?.unref();
  module.enableCompileCache();
  await load('cli/main');
}
