import { once } from 'node:events';
import module from 'node:module';
import type { PreviewJob } from './preview.ts';

module.enableCompileCache();
process.once('disconnect', () => process.exit());
const [{ root, gate }] = (await once(process, 'message')) as [PreviewJob];
const { devForDesk } = await import('../build/serve/dev.ts');
await devForDesk(root, gate, (origins) => process.send?.(origins));
