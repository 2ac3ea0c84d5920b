import { useMemo } from 'preact/hooks';
import { rosterFormat, type Character } from '../character/roster.ts';
import type { Format } from '../storage/format.ts';
import { useStore, type StoreState } from '../storage/use-store.ts';
import type { TakeStep } from './figures.ts';
import { recordStep, type FightLog } from './log.ts';

export interface OpenFight<Fight> {
  storage: StoreState<FightLog<Fight>>;
  fight: Fight;
  takeStep: TakeStep<Fight>;
}

/** The saved fight, in step with what `entryOf` takes from each saved character. */
export function useFight<Fight, Entry>(
  format: Format<FightLog<Fight>>,
  entryOf: (character: Character) => Entry,
  followSheets: (fight: Fight, entries: Entry[]) => Fight,
): OpenFight<Fight> & { characters: Entry[] } {
  const storage = useStore(format);
  const { data: roster } = useStore(rosterFormat);
  const characters = useMemo(() => roster.characters.map(entryOf), [roster]);
  const fight = useMemo(() => followSheets(storage.data.fight, characters), [storage.data, characters]);
  const takeStep: TakeStep<Fight> = (step, typing) =>
    storage.change(recordStep((saved) => step(followSheets(saved, characters)), typing));
  return { storage, fight, takeStep, characters };
}
