/**
 * What becomes of the HTML that notes use for their layout. A `box` or `paragraph` parts its text from what is around
 * it, a `span` leaves only its text, and the others become what Markdown has for them.
 */
export type Role = 'box' | 'paragraph' | 'span' | 'heading' | 'link' | 'picture' | 'frame';

const elements: Record<Role, { names: string; takes?: string }> = {
  box: { names: 'div center section article aside figure' },
  paragraph: { names: 'p figcaption' },
  span: { names: 'span font big' },
  heading: { names: 'h1 h2 h3 h4 h5 h6' },
  link: { names: 'a', takes: 'href name target rel' },
  picture: { names: 'img', takes: 'src alt title border loading' },
  frame: {
    names: 'iframe',
    takes: 'src title name allow allowfullscreen frameborder scrolling loading referrerpolicy sandbox',
  },
};

const byName = new Map(
  Object.entries(elements).flatMap(([role, { names, takes }]) =>
    names.split(' ').map((name) => [name, { role: role as Role, takes: takes?.split(' ') ?? [] }]),
  ),
);

/** `<div>` or `<DIV>`, but not `<Aside>`, which is a component's name. */
export function layoutElement(typed: string): { role: Role; takes: string[] } | undefined {
  return /^[A-Z][a-z]/.test(typed) ? undefined : byName.get(typed.toLowerCase());
}
