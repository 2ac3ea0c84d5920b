import { toHtml } from 'hast-util-to-html';
import { Refusal, type Problem } from '../../edition/index.ts';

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

/** What the live preview shows in place of any page while the campaign can't be printed. */
export function problemsPage(error: Error): string {
  const problems = error instanceof Refusal ? error.problems : [];
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<title>Hold the press</title><style>${style}</style></head><body><main tabindex="0"><h1>Hold the press</h1>
<p>${escape(error.message)} This page comes back as soon as you save the fix.</p>
<ul>${problems.map(entry).join('')}</ul></main></body></html>`;
}
