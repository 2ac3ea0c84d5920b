import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'rolldown';
import { iconSvg, paletteCss } from '../base/palette.ts';

type Files = Map<string, string | Uint8Array<ArrayBuffer>>;

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Desk</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="desk.css">
<script type="module" src="main.js"></script>
<body></body>
</html>`;

/** The files of the desk's interface, by their names under `/desk/`. Imported stylesheets are joined into one. */
export async function bundleInterface(): Promise<Files> {
  const files: Files = new Map([
    ['index.html', page],
    ['icon.svg', iconSvg()],
  ]);
  const styles = new Map<string, string>();
  const gatherStyles: Plugin = {
    name: 'styles',
    load: {
      filter: { id: /\.css$/ },
      handler(id) {
        const css = readFileSync(id, 'utf8').replace(/url\('(@fontsource[^']+)'\)/g, (_, font: string) => {
          files.set(basename(font), readFileSync(new URL(import.meta.resolve(font))));
          return `url(${basename(font)})`;
        });
        // A late font waits for the site's next page, but the desk has only the one.
        const sheet = css.replaceAll('font-display: optional', 'font-display: swap');
        // The site's styles go in a layer, so that the desk's own override them whatever the order.
        styles.set(id, /[\\/]src[\\/]site[\\/]/.test(id) ? `@layer site { ${sheet} }` : sheet);
        return { code: '', moduleType: 'js', moduleSideEffects: 'no-treeshake' };
      },
    },
  };
  const { output } = await build({
    input: fileURLToPath(new URL('../../src/desk/ui/main.tsx', import.meta.url)),
    platform: 'browser',
    tsconfig: false,
    transform: {
      define: { 'import.meta.env.SSR': 'false' },
      jsx: { runtime: 'automatic', importSource: 'preact' },
    },
    plugins: [gatherStyles],
    // One file, so that an open tab needs nothing more from a server that has stopped.
    output: { codeSplitting: false },
    write: false,
  });
  const [{ code, moduleIds }] = output;
  const sheets = moduleIds.flatMap((id) => styles.get(id) ?? []);
  return files.set('main.js', code).set('desk.css', [paletteCss(), ...sheets].join('\n'));
}
