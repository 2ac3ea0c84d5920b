import type { PluginConfig, XastElement, XastParent } from 'svgo';

const showing = new Map([
  ['opacity', '1'],
  ['display', 'inline'],
  ['visibility', 'visible'],
]);

/** Drops hidden layers. A part that an animation of its own brings into view passes for visible meanwhile. */
export function dropHidden(): PluginConfig[] {
  const ownAttributes = new Map<XastElement, XastElement['attributes']>();

  function reveal({ attributes: { attributeName = '' } }: XastElement, parent: XastParent): void {
    if (!showing.has(attributeName) || parent.type !== 'element') return;
    const { attributes } = parent;
    if (!ownAttributes.has(parent)) ownAttributes.set(parent, attributes);
    const style = `${attributes.style ?? ''};${attributeName}:${showing.get(attributeName)}!important`;
    parent.attributes = { ...attributes, style };
  }
  function restore(): void {
    for (const [element, attributes] of ownAttributes) element.attributes = attributes;
  }
  return [
    { name: 'revealAnimated', fn: () => ({ element: { enter: reveal } }) },
    'removeHiddenElems',
    { name: 'restoreAnimated', fn: restore },
  ];
}
