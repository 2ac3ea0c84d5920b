import { fileURLToPath } from 'node:url';

/** One minified script, from the module at `path` under `src/build/`. */
export async function browserCode(path: string): Promise<string> {
  const { build } = await import('rolldown');
  const { output } = await build({
    input: fileURLToPath(new URL(`../../src/build/${path}`, import.meta.url)),
    tsconfig: false,
    output: { format: 'iife', minify: true },
    write: false,
  });
  return output[0].code;
}
