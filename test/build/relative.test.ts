import { expect, test } from 'vitest';
import { relativeCss, relativeHtml } from '../../src/build/relative.ts';

test.each([
  ['<a href="/">', '<a href="../../">'],
  ['<a class="x" href="/lore/odo/?q=/a#/b">', '<a class="x" href="../../lore/odo/?q=/a#/b">'],
  ['<a href="/lore/%D0%B0/">', '<a href="../../lore/%D0%B0/">'],
  ['<a title="a > b" href="/lore/а/">', '<a title="a > b" href="../../lore/а/">'],
  [
    '<img src="/a.png" srcset="/a.png 1x, /b.png 2x,/c.png 3x">',
    '<img src="../../a.png" srcset="../../a.png 1x, ../../b.png 2x,../../c.png 3x">',
  ],
  ['<form action="/search/">', '<form action="../../search/">'],
  ['<script type="module" src="/a.js"></script>', '<script type="module" src="../../a.js"></script>'],
  [
    '<astro-island component-url="/a.js" renderer-url="/b.js">',
    '<astro-island component-url="../../a.js" renderer-url="../../b.js">',
  ],
  ['<meta http-equiv="refresh" content="0;url=/a/">', '<meta http-equiv="refresh" content="0;url=../../a/">'],
  [
    '<style>a{b:url(/a.png),url("/b.png")}</style>',
    '<style>a{b:url(../../a.png),url("../../b.png")}</style>',
  ],
  ['<p style="b:url(&quot;/a.png&quot;)">', '<p style="b:url(&quot;../../a.png&quot;)">'],
])('%s becomes relative', (html, relative) => {
  expect(relativeHtml(html, '/rules/falling/')).toBe(relative);
});

test.each([
  '<a href="https://example.org/a">',
  '<a href="//example.org/a">',
  '<a href="#top">',
  '<p>Type href="/a" or url(/a).</p>',
  '<pre><code>&#x3C;a href="/a"></code></pre>',
  `<img alt="<a href='/a'> href=/a url(/a)" data-src="/a">`,
  '<input value="/a">',
  '<meta name="description" content="0;url=/a">',
  '<script>if (a<b ) c = `<a href="/a">url(/a)`</script>',
  '<!-- <a href="/a"> -->',
  '<style>a{b:url(//example.org/a),url(data:,/a)}</style>',
])('%s stays as it is', (html) => {
  expect(relativeHtml(`${html}<a href="/a">`, '/rules/falling/')).toBe(`${html}<a href="../../a">`);
});

test('at the root an address still starts with a dot, as import() needs', () => {
  expect(relativeHtml('<a href="/"><img src="/a:b.png">', '/')).toBe('<a href="./"><img src="./a:b.png">');
});

test("a stylesheet's addresses count from its own folder", () => {
  expect(relativeCss('a{src:url(/_astro/a.woff2)}', '/_astro/print.css')).toBe(
    'a{src:url(../_astro/a.woff2)}',
  );
});
