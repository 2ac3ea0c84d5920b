// The integration in `src/build/astro/` supplies these modules, and `Astro.locals`.

declare module 'virtual:questcrier/data' {
  export const data: import('../edition/site-data.ts').SiteData;
}

declare module 'virtual:questcrier/bodies' {
  /** The compiled MDX that holds a body, and the `index` prop with which it renders that one. */
  export function loadBody(key: string): Promise<{ Content: import('astro').MDXContent; index: number }>;
}

declare module 'virtual:questcrier/components' {
  type Loaded = { default: (attributes: Record<string, string>) => unknown };
  /** Loads each of the campaign's own components that the edition uses, by its name. */
  export const components: Record<string, () => Promise<Loaded>>;
}

declare namespace App {
  interface Locals {
    edition: import('../edition/model.ts').Edition;
    /** The edition's, unless the desk is showing another theme. */
    look: import('../edition/look/model.ts').Look;
    t: import('../language/wording.ts').Translate;
  }
}
