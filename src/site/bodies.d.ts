/** The build supplies this module. Both maps go by a body's key. */
declare module 'virtual:questcrier/bodies' {
  /** The compiled MDX that holds the body. It renders the one that its prop `bodyKey` names. */
  export const contents: Map<string, import('astro').MDXContent>;
  export const live: Map<string, unknown[]>;
}
