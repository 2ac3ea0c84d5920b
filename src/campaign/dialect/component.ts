/** A file in the campaign's `components/`. */
export interface Component {
  /** Its tag. */
  name: string;
  file: string;
  isIsland: boolean;
  /** Its attributes, where its code lists them. */
  takes?: string[];
  /** Whether its code has a place for text between its tags. */
  holdsText: boolean;
}

/** By `tagKey`. */
export type Components = ReadonlyMap<string, Component>;
