title: Carrier Wave
description: The log of a salvage tug, as kept by the tug
notice: A sample campaign for Questcrier. Its people, ships and rules are made up, and yours to change.

# Once the site is online, give its address. The feed, e-mail and cards in chat need it.
# url: https://example.org/wave/

theme: terminal
accent: orange
logo: hook.svg
banner: rings.svg

announcement: 'Next game: **Thursday at seven**. We are still aboard the [[Long Patience]], so read [[Air]] first.'
menu: [issues, contract, rules, ship, person, about]

kinds:
  - { id: contract, title: Contracts, description: 'Work that we have taken, finished or regretted.' }
  - { id: ship, title: Ships, description: 'Hulls that we have met, under power or otherwise.' }
  - { id: person, title: People }

departments:
  - { title: Ship's Log, description: 'What happened, according to the only sober witness.', recap: yes }
  - { title: Signals, description: 'Whatever came in over the air, or under the door.' }
  - { title: Stores, description: 'What we have, and what we owe.' }

# `npx questcrier words` lists all that the site says.
words:
  Issue: Log
  Back issues: Earlier logs
  Hit points: Grit
  Lore: Databank
  All the lore: The whole databank

character:
  - { name: Post, options: [Captain, Pilot, Engineer, Medic, Rigger] }
  - { name: Hands, min: 1, max: 5 }
  - { name: Wits, min: 1, max: 5 }
  - { name: Nerve, min: 1, max: 5 }
  - { name: Grit, min: 0, max: 20 }
  - Keepsake
tracker: plain
initiative: d6 + Nerve
hitPoints: Grit
