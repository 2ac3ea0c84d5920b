import type { Plugin } from 'vite';

const dynamicImport = /\bimport\(["']([^"']+)["']\)/g;
const standIn = '__plainImport(';

/**
 * Vite gives any `import()` a kilobyte of code that preloads stylesheets, which our pages hold inline. So each of
 * ours becomes a chunk that is asked for by its address, and is only spelt `import()` in the finished script.
 */
export function plainImports(source: string): Plugin {
  return {
    name: 'questcrier:plain-imports',
    apply: 'build',
    enforce: 'post',
    applyToEnvironment: ({ name }) => name === 'client',
    // Astro would put a small script into its page, from where its chunks' addresses lead nowhere.
    config: () => ({
      build: { assetsInlineLimit: (_, content) => (content.includes('import(') ? false : undefined) },
    }),
    transform: {
      filter: { code: 'import(' },
      handler(code, importer) {
        if (!importer.startsWith(source)) return undefined;
        const plain = code.replace(dynamicImport, (_, id: string) => {
          const chunk = this.emitFile({ type: 'chunk', id, importer, preserveSignature: 'allow-extension' });
          return `${standIn}"${chunk}")`;
        });
        return { code: plain, map: null };
      },
    },
    renderChunk(code) {
      if (!code.includes(standIn)) return undefined;
      const named = code.replace(
        /__plainImport\(["'`](.+?)["'`]\)/g,
        (_, chunk: string) => `import("./${this.getFileName(chunk).replace(/.*\//, '')}")`,
      );
      return { code: named, map: null };
    },
  };
}
