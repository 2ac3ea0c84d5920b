import { defineConfig } from 'astro/config';
import { load } from './src/cli/load.js';

const { questcrier } = await load('build/astro/integration');

// `astro dev` and `astro build` show the campaign in this folder, as the `questcrier` command would.
export default defineConfig({ integrations: [questcrier()] });
