// A program that builds one reader's edition as if it were everyone's: node ordinary-site.ts ROOT READER OUT
import { buildWithAstro } from '../../src/build/astro/project.ts';
import { siteBuild } from '../../src/build/astro/site-build.ts';
import { startFiles } from '../../src/build/site-files.ts';
import { readSources } from '../../src/build/sources.ts';

const [root, reader, out] = process.argv.slice(2);
const sources = await readSources(root, { reader });
const build = { root, out, sources, files: startFiles(sources), readers: { apart: [], sharing: [] } };
await buildWithAstro({ root, job: (data) => siteBuild(data, build) });
