import { hydrate, type ComponentType } from 'preact';
import { withText, type Slots } from './slot.ts';

/** Wakes an island. Astro calls this once the island and its props have arrived. */
export default (island: HTMLElement) =>
  (component: ComponentType, props: object, slots: Slots): void => {
    if (island.hasAttribute('ssr')) hydrate(withText(component, props, slots), island);
  };
