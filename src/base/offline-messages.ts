/** What a page sends to the service worker. Each question starts or resumes the saving, and gets one `Status`. */
export interface Question {
  /** The URLs of the page and of what it has loaded, which are saved too. The page's own comes first. */
  urls: string[];
  /** The comments that follow the page's last tag. One of them says which revision of the page it is. */
  comments: string;
  /**
   * `watch` waits a little for the work under way, and the others are answered at once. `replace` gives up the saved
   * edition to make room for the new. `dismiss` ends the offer of a new issue.
   */
  action: 'update' | 'watch' | 'save-all' | 'replace' | 'dismiss';
}

export interface Progress {
  state: 'checking' | 'saving' | 'done' | 'no-connection' | 'no-site' | 'wrong-files' | 'no-room';
  /** Bytes of the newest edition that are not on the device. */
  unsaved: number;
  /** How many of those bytes are being saved, or were when the saving stopped. */
  toGo: number;
}

export interface LatestIssue {
  /** Its address without the first slash. */
  name: string;
  title: string;
}

export interface Status extends Progress {
  /** Whether the saved edition is known not to be the newest. */
  isBehind: boolean;
  /** The revisions of search's files in those two editions. It answers from the saved one. */
  search?: { saved: string; newest: string };
  /** Whether the page that asked runs scripts that the saved edition lacks, as after an upgrade of Questcrier. */
  hasOtherScripts: boolean;
  /** Set if the page that asked is known to be out of date. */
  page?: 'changed' | 'withdrawn';
  /** One that has come out since the device first saw the site, until it is opened or dismissed. */
  newIssue?: LatestIssue;
  /** Whether the site has turned private, and the device has no key. */
  isLocked: boolean;
  /** Whose edition the device holds, if not everyone's. */
  reader?: string;
  /** Whether the device has a key that no longer opens the site. */
  isShutOut?: boolean;
}

/** The `BroadcastChannel` on which the worker of the site at `root` has its open pages ask again. */
export function newsChannel(root: string): string {
  return `questcrier:${root}:news`;
}

/** What a page sends to have the worker take a reader's key, try the one that it has, or forget that. */
export type DoorRequest = { door: 'open'; key?: string } | { door: 'forget' };

/** A key that was just given is `refused`, and one that used to work is `shut-out`. */
export type Outcome = 'open' | 'no-key' | 'refused' | 'shut-out' | 'unreachable' | 'broken';

export interface DoorAnswer {
  outcome: Outcome;
  reader?: string;
}

/** Nothing if the worker has not answered within these milliseconds, as when the browser has stopped it. */
export function askWorker<Answer>(
  worker: ServiceWorker,
  message: Question | DoorRequest,
  patience: number,
): Promise<Answer | undefined> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise<Answer | undefined>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, patience);
  }).finally(() => port1.close());
}
