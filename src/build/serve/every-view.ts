import type { Audience } from '../../edition/model.ts';
import type { PreviewOptions } from './live-preview.ts';
import { ViewPorts } from './view-ports.ts';
import { liveViews } from './view.ts';

/** A preview that starts in the GM's view, and whose pages offer everyone's and each reader's. */
export function everyView(root: string, read?: (error?: Error) => void): PreviewOptions {
  const ports = new ViewPorts();
  const offer = async (name: string, audience: Audience): Promise<{ name: string; port: number }> => ({
    name,
    port: await ports.portFor(audience),
  });
  return {
    root,
    views: liveViews(root, (request) => (request ? ports.audienceOf(request) : 'gm'), read),
    prepare: (server) => ports.attach(server),
    otherViews: (readers) =>
      Promise.all([
        offer('GM', 'gm'),
        offer('Everyone', 'players'),
        ...readers.map((reader) => offer(reader, { reader })),
      ]),
  };
}
