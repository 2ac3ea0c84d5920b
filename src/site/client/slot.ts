import { h, type ComponentType, type VNode } from 'preact';

export interface Slots {
  default?: string;
}

/** An island, with any text between its tags as its children. Astro has made that text into HTML already. */
export function withText(component: ComponentType, props: object, { default: __html }: Slots): VNode {
  return h(component, props, __html && h('astro-slot', { dangerouslySetInnerHTML: { __html: `${__html}` } }));
}
