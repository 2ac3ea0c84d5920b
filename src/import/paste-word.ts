import { nameOf } from '../authoring/page-ids.ts';
import { readCampaign } from '../campaign/read.ts';
import { checkSize, limits } from './limits.ts';
import { lostWords } from './lost-words.ts';
import { blankManuscript } from './manuscript.ts';
import { paragraph, text } from './nodes.ts';
import { asPasted, type Pasted } from './paste.ts';
import { clip } from './patterns.ts';
import { readWord } from './readers/word/index.ts';
import { findStructure } from './structure/index.ts';

/**
 * A whole Word file as text for the page that is called `pageTitle`. The file's own title is kept, in bold, only if it
 * differs. `lost` gives any of its words that didn't reach the text.
 */
export async function readWordFile(
  root: string,
  file: File,
  pageTitle: string,
): Promise<Pasted & { lost: string }> {
  checkSize(file.size, limits.packedBytes, 'It');
  const manuscript = blankManuscript({ path: '', name: file.name, folder: '', format: 'word' });
  await readWord(await file.bytes(), manuscript);
  findStructure(manuscript, readCampaign(root).config);
  const { title = '' } = manuscript.fields;
  if (manuscript.moved.includes(title) && nameOf(title) !== nameOf(pageTitle))
    manuscript.tree.children.unshift(paragraph([{ type: 'strong', children: [text(title)] }]));
  const pasted = await asPasted(root, manuscript);
  return { ...pasted, lost: clip(lostWords(manuscript, pasted.text).join(' ')) };
}
