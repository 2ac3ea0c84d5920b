title: The Wayside Crier
description: News, rulings and lore for our campaign

# Once the site is online, give its address. The feed, the sitemap and e-mail need it.
# url: https://example.org/crier/

glossary:
  GM: Game Master
