import type { AstroIntegration } from 'astro';
import type { Problem } from '../../base/problems.ts';
import type { Edition } from '../../edition/index.ts';
import type { SiteData } from '../../edition/site-data.ts';
import { sourcePath } from '../astro/source-path.ts';
import { componentProblem } from './failure.ts';

/**
 * Has Astro print each use of a campaign's components, and nothing else, and gives the first that fails. A build
 * of the site makes no source maps, so its own errors can't name a line.
 */
export async function tryComponents(root: string, edition: Edition): Promise<Problem[]> {
  if (edition.components.length === 0) return [];
  let run: SiteData | undefined;
  const job = (data: SiteData): AstroIntegration => ({
    name: 'questcrier:trial',
    hooks: {
      'astro:config:setup'({ config, injectRoute, updateConfig }) {
        run = Object.assign(data, { edition });
        injectRoute({ pattern: '/[index]', entrypoint: sourcePath(config, 'site/preview/trial.astro') });
        updateConfig({ vite: { build: { sourcemap: 'inline' } } });
      },
    },
  });
  const { buildWithAstro } = await import('../astro/project.ts');
  const wasMapping = process.sourceMapsEnabled;
  process.setSourceMapsEnabled(true);
  try {
    await buildWithAstro({ root, job });
    return [];
  } catch (error) {
    const found = componentProblem(error, root, run?.tried);
    if (!found) throw error;
    return [found];
  } finally {
    process.setSourceMapsEnabled(wasMapping);
  }
}
