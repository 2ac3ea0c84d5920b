/** Node runs TypeScript anywhere but under node_modules, where the copy that `prepare` compiled stands in. */
export const installed = import.meta.url.includes('/node_modules/');

/** Imports a module of `src/`, such as `cli/main`, for the files that have to be plain JavaScript. */
export function load(name) {
  return import(new URL(installed ? `../../lib/${name}.js` : `../${name}.ts`, import.meta.url).href);
}
