/** Each body's compiled MDX, by its key. The build supplies this module. */
declare module 'virtual:questcrier/bodies' {
  import type { MDXContent } from 'astro';

  const bodies: Map<string, { Content: MDXContent; live: unknown[] }>;
  export default bodies;
}
