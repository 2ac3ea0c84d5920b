import { fileURLToPath } from 'node:url';
import type { LanguageSettings } from '../language/translator.ts';
import { inlineWords } from './inline-words.ts';

/** One minified script, from the module at `path` under `src/build/`. One that has words of the site needs `settings`. */
export async function browserCode(path: string, settings?: LanguageSettings): Promise<string> {
  const { build } = await import('rolldown');
  const { output } = await build({
    input: fileURLToPath(new URL(`../../src/build/${path}`, import.meta.url)),
    tsconfig: false,
    plugins: settings && inlineWords(() => settings),
    output: { format: 'iife', minify: true },
    write: false,
  });
  return output[0].code;
}
