import { toHtml } from 'hast-util-to-html';
import { Refusal, type Problem } from '../../base/problems.ts';
import { tally } from '../../base/tally.ts';

const escape = (value: string): string => toHtml({ type: 'text', value });

// The body stays tall so that the GM is back at the same line once the page is mended.
const style = `
:root { color-scheme: light dark; }
body { height: 200000px; margin: 0; overflow: hidden; font: 18px/1.5 system-ui, sans-serif; }
main { position: fixed; inset: 0; overflow: auto; overflow-wrap: anywhere; padding: 2rem max(1rem, 50% - 22rem);
  background: light-dark(#f8f4ea, #16130f); color: light-dark(#211c16, #e6dcc8); }
h1 { font-family: Georgia, serif; line-height: 1.2; }
ul { padding: 0; list-style: none; }
li { padding: 0.75rem 0; border-top: 1px solid; }
li p { margin: 0.25rem 0; white-space: pre-wrap; }
code { color: light-dark(#9c2f18, #f0906c); font-weight: bold; }`;

function entry({ file, line, column, message, fix }: Problem): string {
  const place = escape(`${file}:${line}:${column}`);
  return `<li><code>${place}</code><p><b>${escape(message)}</b></p><p>${escape(fix)}</p></li>`;
}

export const warningsAddress = '/_warnings';

/** Warnings are fetched once the page is showing, so that looking for them never delays a save. */
export const warningsScript = `<script type="module">
const panel = await fetch('${warningsAddress}').then((answer) => answer.ok && answer.text(), () => {});
if (panel) document.body.insertAdjacentHTML('beforeend', panel);
</script>`;

const mostWarnings = 50;

const panelStyle = `
#_warnings { position: fixed; z-index: 9; inset: auto 0.5rem calc(var(--bar, 0px) + 0.5rem) auto; overflow: auto;
  max-width: min(34rem, 100% - 1rem); max-height: 45vh; padding: 0 1rem; border: 2px solid var(--structure);
  background: var(--paper); font: 1rem/1.4 var(--sans); overflow-wrap: anywhere; }
#_warnings summary { padding: 0.7rem 0; color: var(--structure); font-weight: bold; }
#_warnings ul { margin: 0; padding: 0; list-style: none; }
#_warnings li { padding: 0.5rem 0; border-top: 1px solid var(--line); }
#_warnings p { margin: 0; }
@media print { #_warnings { display: none; } }`;

/** What is wrong in drafts and secrets, which stops no page. A few are spelt out, and many wait for a click. */
export function warningsPanel(warnings: Problem[]): string {
  if (warnings.length === 0) return '';
  const rest = warnings.length > mostWarnings ? '<li>"npx questcrier check" lists the rest.</li>' : '';
  return `<aside id="_warnings" aria-label="Warnings"><style>${panelStyle}</style>
<details${warnings.length <= 3 ? ' open' : ''}><summary>${tally({ warning: warnings.length })}</summary>
<ul>${warnings.slice(0, mostWarnings).map(entry).join('')}${rest}</ul></details></aside>`;
}

/** What the live preview shows in place of any page while the campaign can't be printed. */
export function problemsPage(error: Error): string {
  const problems = error instanceof Refusal ? error.problems : [];
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<title>Hold the press</title><style>${style}</style></head><body><main tabindex="0"><h1>Hold the press</h1>
<p>${escape(error.message)} This page comes back as soon as you save the fix.</p>
<ul>${problems.map(entry).join('')}</ul></main></body></html>`;
}
