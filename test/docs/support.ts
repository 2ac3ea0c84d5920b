import { readdirSync, readFileSync } from 'node:fs';

export const at = (file: string) => new URL(`../../${file}`, import.meta.url);

export const pages = readdirSync(at('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const fence = /^(`{3,})(\w*)\n(.*?)^\1$/gms;

/** A file without its blocks of code. */
export const prose = (file: string) => readFileSync(at(file), 'utf8').replace(fence, '');

export const blocksIn = (file: string) =>
  Array.from(readFileSync(at(file), 'utf8').matchAll(fence), ([, , language, text]) => ({ language, text }));

export const found = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, part]) => part);

/** The arguments of each `npx questcrier` line in some text. */
export const commandsIn = (text: string) =>
  found(text, /npx questcrier (\w[^#`…\n]+)/g).map((line) =>
    line.match(/"[^"]*"|\S+/g)!.map((word) => word.replaceAll('"', '')),
  );
