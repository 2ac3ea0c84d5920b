import { h, hydrate, type ComponentType } from 'preact';

/** Wakes an island. It stands in for Astro's own, whose slots and signals no island here needs or has room for. */
export default (island: HTMLElement) =>
  (component: ComponentType, props: object): void => {
    if (island.hasAttribute('ssr')) hydrate(h(component, props), island);
  };
