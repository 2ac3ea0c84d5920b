import { once } from 'node:events';
import module from 'node:module';
import type { Audience } from '../edition/model.ts';
import type { PreviewJob } from './preview.ts';

module.enableCompileCache();
process.once('disconnect', () => process.exit());
const [{ root, gate }] = (await once(process, 'message')) as [PreviewJob];
const { dev } = await import('../build/serve/dev.ts');
const { addGate } = await import('../build/serve/gate.ts');
const { ViewPorts } = await import('../build/serve/view-ports.ts');
const { deskViews } = await import('./preview-views.ts');

const ports = new ViewPorts();
await dev({
  root,
  port: 0,
  views: deskViews(root, (request) => ports.audienceOf(request)),
  prepare(server) {
    addGate(server, gate);
    ports.attach(server);
  },
  ready() {
    process.on('message', async (audience: Audience) =>
      process.send?.(`http://127.0.0.1:${await ports.portFor(audience)}`),
    );
    process.send?.('ready');
  },
});
