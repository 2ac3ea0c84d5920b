/** A mail service that lets a program send with an "app password". */
export interface Provider {
  name: string;
  /** Of the addresses that it gives out. */
  domains: RegExp;
  host: string;
  port: number;
  /** Where an app password is made, and what to do there. */
  link: string;
  steps: string;
}

const providers: Provider[] = [
  {
    name: 'Gmail',
    domains: /@(gmail|googlemail)\.com$/i,
    host: 'smtp.gmail.com',
    port: 465,
    link: 'https://myaccount.google.com/apppasswords',
    steps:
      'Type Questcrier as the name, press Create, and copy the 16 letters. If Google says that the setting is not available, turn on 2-Step Verification in your Google account first.',
  },
  {
    name: 'iCloud',
    domains: /@(icloud|me|mac)\.com$/i,
    host: 'smtp.mail.me.com',
    port: 587,
    link: 'https://account.apple.com/',
    steps: 'Under Sign-In and Security, choose App-Specific Passwords, make one, and copy it.',
  },
  {
    name: 'Yahoo',
    domains: /@(yahoo\.(com|co\.uk|ca|de|fr|es|it|com\.au)|ymail\.com)$/i,
    host: 'smtp.mail.yahoo.com',
    port: 465,
    link: 'https://login.yahoo.com/account/security',
    steps: 'Choose to create an app password, and copy it.',
  },
  {
    name: 'Fastmail',
    domains: /@fastmail\.(com|fm)$/i,
    host: 'smtp.fastmail.com',
    port: 465,
    link: 'https://app.fastmail.com/settings/security',
    steps: 'Under app passwords, make a new one with access to SMTP, and copy it.',
  },
];

export function providerOf(address: string): Provider | undefined {
  return providers.find(({ domains }) => domains.test(address.trim().replace(/>$/, '')));
}
