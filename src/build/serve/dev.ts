import type { AstroIntegration } from 'astro';
import type { SiteData } from '../../edition/site-data.ts';
import { withAstroProject } from '../astro/project.ts';
import { livePreview, type PreviewOptions } from './live-preview.ts';
import { portInUse } from './loopback.ts';

interface Dev extends PreviewOptions {
  /** Without one, it takes Astro's usual port or the next that is free. */
  port?: number;
  ready(url: string): void;
}

/** Runs Astro's dev server on a campaign, until the program is stopped. */
export function dev({ port, ready, ...preview }: Dev): Promise<void> {
  const job = (data: SiteData): AstroIntegration => livePreview(data, preview);
  return withAstroProject({ root: preview.root, job }, 'development', async (config) => {
    const astro = await import('astro');
    const vite = { ...config.vite, server: { ...config.vite?.server, strictPort: port !== undefined } };
    const { address } = await astro.dev({ ...config, server: { port }, vite }).catch((error: Error) => {
      if (!/already in use/.test(error.message)) throw error;
      throw portInUse(port);
    });
    ready(`http://localhost:${address.port}/`);
    await new Promise(() => {});
  });
}
