import type { RuleVersion } from '../../model.ts';
import { align, type Pair } from './align.ts';
import { blocksOf } from './blocks.ts';
import type { Block, Grid, Line } from './model.ts';
import { compareTables, tablesAreAlike, type TableDifference } from './tables.ts';
import { areAlike, compareWords, type Fate, type Words } from './words.ts';

export type { TableDifference, Words };

interface LineDifference {
  kind: Line['kind'];
  fate: Fate | 'changed';
  words: Words[];
}

/** `omission` stands for unchanged text between two changes. */
type Difference = LineDifference | TableDifference | { kind: 'omission' };

const keyOf = (block: Block): string => JSON.stringify(block.kind === 'table' ? block.rows : block.text);

/** What changed from one version to the next, each change under its heading. Empty if the words are the same. */
export function compareVersions(before: RuleVersion, after: RuleVersion): Difference[] {
  const titled = ({ title, body }: RuleVersion): Block[] => [
    ...(before.title === after.title ? [] : [{ kind: 'heading' as const, name: '_title', text: title }]),
    ...blocksOf(body.tree),
  ];
  const differences: Difference[] = [];
  let heading: Pair<Block> | undefined;
  let hasSkipped = false;
  for (const pair of align(titled(before), titled(after), keyOf, blocksAreAlike)) {
    const isHeading = (pair.after ?? pair.before)?.kind === 'heading';
    if (pair.before && pair.after && keyOf(pair.before) === keyOf(pair.after)) {
      if (isHeading) heading = pair;
      hasSkipped = true;
      continue;
    }
    if (heading && !isHeading) differences.push(compareBlocks(heading));
    else if (hasSkipped && differences.length > 0) differences.push({ kind: 'omission' });
    differences.push(compareBlocks(pair));
    [heading, hasSkipped] = [undefined, false];
  }
  return differences;
}

function blocksAreAlike(before: Block, after: Block): boolean {
  if (before.kind === 'table' || after.kind === 'table') {
    return before.kind === 'table' && after.kind === 'table' && tablesAreAlike(before, after);
  }
  if (before.name ?? after.name) return before.name === after.name;
  return (before.kind === 'heading') === (after.kind === 'heading') && areAlike(before.text, after.text);
}

function compareBlocks(pair: Pair<Block>): Difference {
  const { kind } = (pair.after ?? pair.before)!;
  if (kind === 'table') return compareTables(pair as Pair<Grid>);
  const { before, after } = pair as Pair<Line>;
  const fate = !before ? 'added' : !after ? 'removed' : before.text === after.text ? 'kept' : 'changed';
  return { kind, fate, words: compareWords(before?.text ?? '', after?.text ?? '') };
}
