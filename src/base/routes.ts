// Every address of the site, from its root. A part in brackets is filled in by `addressOf`. Each has an export of
// its own, so that a browser's script carries only those that it uses.

export const front = '/';
export const issues = '/issues/';
export const issue = '/issues/[id]/';
export const rules = '/rules/';
export const rule = '/rules/[id]/';
export const history = '/rules/[id]/history/';
export const version = '/rules/[id]/[version]/';
export const rulebook = '/rulebook/';
/** The list and the pages of each plain kind, such as lore. */
export const plainList = '/[folder]/';
export const plainPage = '/[folder]/[id]/';
/** The list of the lore pages of one kind, such as people or quests. */
export const kindList = '/lore/kinds/[id]/';
/** A page of the campaign's own, such as About. */
export const topPage = '/[id]/';
export const mentions = '/mentions/[folder]/[id]/';
export const calculators = '/calculators/';
export const calculator = '/calculators/[name]/';
export const departments = '/departments/';
/** These two run to several pages. The first has no `number`. */
export const department = '/departments/[id]/[...number]/';
export const chronicle = '/chronicle/[...number]/';
export const glossary = '/glossary/';
export const archive = '/archive/';
export const screen = '/screen/';
export const character = '/character/';
export const tracker = '/tracker/';
export const search = '/search/';
/** Where a page was before it was renamed. */
export const former = '/[...address]/';
export const notFound = '/404.html';

export const plainText = '/issues/[id].txt';
export const feed = '/rss.xml';
export const sitemap = '/sitemap.xml';
export const catalogue = '/catalog.json';
export const worker = '/sw.js';
export const offlinePointer = '/offline.json';
export const offlineInventory = '/offline-files.json';
export const manifest = '/manifest.webmanifest';
/** Where a reader's link is taken in. The sealed files are in its folder. */
export const door = '/_sealed/';
export const sealedLists = '/_sealed/lists.json';
export const icon = '/icon-[size].png';

/** Folders of files that are named by their content. */
export const media = '/media/';
export const searchFiles = '/pagefind/';
export const bundle = '/_astro/';
