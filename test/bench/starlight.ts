import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { write, type BenchPage } from './campaign.ts';

/** Installs the newest Starlight for Astro 7 in a folder, and gives its version. */
export function installStarlight(root: string) {
  write(join(root, 'package.json'), '{ "type": "module", "private": true }');
  execSync('npm install --loglevel=error astro@7 @astrojs/starlight sharp', {
    cwd: root,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  write(
    join(root, 'src/content.config.ts'),
    `import { defineCollection } from 'astro:content';
import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };
`,
  );
  return execSync('npm pkg get version', { cwd: join(root, 'node_modules/@astrojs/starlight') })
    .toString()
    .replace(/["\s]/g, '');
}

/** The same text as plain MDX, with ordinary links and without what Starlight has no way to show. */
function asPlainMdx({ title, body }: BenchPage) {
  const text = body
    .replace(/\[\[(.+?)\|(.+?)\]\]/g, '[$2](/$1/)')
    .replace(/<\/?Table.*>|<Secret>.*<\/Secret>|```calculator[^`]*```/g, '');
  return `---\ntitle: ${title}\n---\n\n${text}\n`;
}

/** Starlight's default config, or that with its sidebar turned off. */
export function writeStarlight(root: string, pages: BenchPage[], { sidebar = true } = {}) {
  rmSync(join(root, 'src/content/docs'), { recursive: true, force: true });
  for (const page of pages) write(join(root, `src/content/docs/${page.path}.mdx`), asPlainMdx(page));
  write(
    join(root, 'astro.config.mjs'),
    `import starlight from '@astrojs/starlight';
export default { integrations: [starlight({ title: 'The Benchmark Gazette'${sidebar ? '' : ', sidebar: []'} })] };
`,
  );
}
