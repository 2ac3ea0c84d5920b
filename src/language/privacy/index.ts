/**
 * The one recogniser of the signs that something isn't for players. It judges words, and knows nothing of the
 * format that they came from. Each language's words are in that language's file.
 */
export {
  addresseeFinder,
  isAddressingWord,
  marksCharacter,
  namesPlayer,
  namesRecipient,
  type Addressees,
} from './addressees.ts';
export {
  isEverydayLabel,
  mayBeGmsNote,
  namesCondition,
  namesTheGm,
  saysHidden,
  soundsLikeRule,
} from './everyday.ts';
export { findSetOffPhrase, findWarning, judgeHeading, judgeLabel, shutsPlayersOut } from './labels.ts';
export {
  isSlipForSecret,
  judgeAttributes,
  judgeField,
  judgeMarkName,
  judgeTag,
  privateNameIn,
  withoutPrivateEnding,
  saysSecret,
} from './names.ts';
export { announcesRange, rangeMarkOf, saysRestIsSecret, type RangeMark } from './ranges.ts';
export { mayNameSpeaker, soundsLikeAside, soundsLikeMove, soundsSpoken } from './speech.ts';
export { mayHoldSign, startsWithArticle, strongest, type Verdict } from './vocabulary.ts';
