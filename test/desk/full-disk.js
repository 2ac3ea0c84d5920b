// Loaded before the program. While the file that FULL_DISK names is there, each write stops half way.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { writeFileSync } = fs;
fs.writeFileSync = (path, content, options) => {
  if (!fs.existsSync(process.env.FULL_DISK)) return writeFileSync(path, content, options);
  writeFileSync(path, content.slice(0, content.length / 2), options);
  throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC', syscall: 'write' });
};
syncBuiltinESMExports();
