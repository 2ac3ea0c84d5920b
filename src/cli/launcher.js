#!/usr/bin/env node
// Any Node that the package installs on must be able to read this file and those that it imports first.
import module from 'node:module';
import { load } from './load.js';
import { isNewEnough, runOnNewerNode } from './newer-node.js';

if (isNewEnough(process.versions.node)) {
  // If an older Node handed over to this one, killing that must stop this too.
  process.once('disconnect', () => process.exit(1)).channel?.unref();
  module.enableCompileCache();
  await load('cli/main');
} else {
  runOnNewerNode();
}
