import { h, hydrate, type ComponentType } from 'preact';

/** Wakes an island. Astro calls this once the island and its props have arrived. */
export default (island: HTMLElement) =>
  (component: ComponentType, props: object): void => {
    if (island.hasAttribute('ssr')) hydrate(h(component, props), island);
  };
