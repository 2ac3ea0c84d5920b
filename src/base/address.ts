/** An address from the site's root, not percent-encoded, such as `/rules/falling/`. */
export type Address = string;

/** What a route has in brackets. A part that starts with dots may be left out. */
export type Parts<Route extends string> = Route extends `${string}[${infer Name}]${infer Rest}`
  ? (Name extends `...${infer Optional}` ? { [Key in Optional]?: string } : Record<Name, string>) &
      Parts<Rest>
  : unknown;

/** A route of `routes.ts` with its parts filled in. */
export function addressOf<Route extends string>(route: Route, parts: Parts<Route>): Address {
  return route
    .replace(/\[\.*(\w+)\]/g, (_, name: string) => (parts as Record<string, string>)[name] ?? '')
    .replace('//', '/');
}

/** Where in the site's folder a host looks for an address. */
export function fileNameOf(address: Address): string {
  return address.replace(/\/$/, '/index.html').slice(1);
}
