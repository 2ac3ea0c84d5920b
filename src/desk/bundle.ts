import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'rolldown';
import { fontCss } from '../base/font-css.ts';
import { iconSvg } from '../base/icon.ts';
import { paletteCss } from '../base/palette.ts';
import { fontsOf, themes } from '../base/themes.ts';
import { fontPath } from '../edition/look/fonts.ts';

type Files = Map<string, string | Uint8Array<ArrayBuffer>>;

const { gazette } = themes;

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
    ['icon.svg', iconSvg(gazette.name, gazette)],
  ]);
  for (const font of fontsOf(gazette)) files.set(basename(font.file), readFileSync(fontPath(font)));
  const styles = new Map<string, string>();
  const gatherStyles: Plugin = {
    name: 'styles',
    load: {
      filter: { id: /\.css$/ },
      handler(id) {
        const sheet = readFileSync(id, 'utf8');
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
  // A late font waits for the site's next page, but the desk has only the one.
  const fonts = fontCss(gazette, ({ file }) => basename(file), 'swap');
  return files.set('main.js', code).set('desk.css', [paletteCss(gazette), fonts, ...sheets].join('\n'));
}
