import { doorLink } from '../base/door.ts';
import type { Issue, PublishedCalculator } from '../edition/index.ts';
import type { Config } from './issue.ts';

/** The whole URL of an address, if the campaign says where it is published. */
export function absolute(address: string, { url }: Config): string | undefined {
  return url && new URL(`.${address}`, url).href;
}

/** The URL to give someone who is away from the site. What is sealed is reached through the door. */
export function webLink(address: string, config: Config): string | undefined {
  const isOpen = !config.private && (config.openAddresses?.has(address.replace(/[?#].*/s, '')) ?? true);
  return isOpen ? absolute(address, config) : config.url && doorLink(config.url, address);
}

export function isAddress(url: string): boolean {
  return /^\/(?!\/)/.test(url);
}

/** Where to use a calculator as an issue printed it: its own page, or the issue's if it has since changed. */
export function calculatorAddress(published: PublishedCalculator, issue: Issue): string {
  return published.current ? published.address : issue.address;
}
