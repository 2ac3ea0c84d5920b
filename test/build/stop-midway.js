// Loaded before the program, which gets STOP_SIGNAL as soon as it has made a scratch folder in STOP_FOLDER.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname } from 'node:path';

const { mkdtempSync } = fs;
fs.mkdtempSync = (...args) => {
  const folder = mkdtempSync(...args);
  if (dirname(folder) === process.env.STOP_FOLDER) process.kill(process.pid, process.env.STOP_SIGNAL);
  return folder;
};
syncBuiltinESMExports();
