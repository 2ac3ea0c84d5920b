import { globSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

/** What a test imports in order to build a site, to start a program or a stand-in, or to try random input. */
const slowSupport = /support\/(site|cli|desk|browser|engines|github|services|random)|ordinary-site/;

export default defineConfig({
  test: {
    include: globSync('test/**/*.test.ts')
      .filter((file) => !slowSupport.test(readFileSync(file, 'utf8')))
      .map((file) => file.replaceAll('\\', '/')),
    globalSetup: 'test/support/quick-setup.ts',
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
