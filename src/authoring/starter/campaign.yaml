title: The Wayside Crier
description: News, rulings and lore for our campaign

# Once the site is online, give its address. The feed, the sitemap and e-mail need it.
# url: https://example.org/crier/

# The first series gives the front page its latest issue. If you import back issues, put their series' title here.
series:
  - title: The Campaign
    # The headings that `npx questcrier new issue` lays out.
    departments: [Where We Left Off, Rumors, Guild Postings, Rules]

glossary:
  GM: Game Master
