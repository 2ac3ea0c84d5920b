title: The DragonQuest Crier
description: News from the road, house rules and lore for a DragonQuest campaign
notice: >-
  This site is a retelling: the facts and figures come from old newsletters, and the words are new.
  Issues 4.0 and 14.0 follow the DragonQuest Campaign Newsletter, by that campaign's GM. Volume 3, number 11
  follows the DragonQuest Newsletter of December 1996, edited by Philip Proefrock, with rules by Stephen Martin
  and a letter from Jerry Stratton. The rulings, the worked examples and issue 14.1 are our own.

series:
  - id: campaign
    title: Campaign Newsletter
    description: The GM's letter to the players between adventures.
    departments: [where-we-left-off, rumors, guild-postings, tidbits, rules]
  - id: dqn
    title: DragonQuest Newsletter
    description: The e-mail newsletter of the game's players at large.
    editor: Philip Proefrock
    departments: [editorial, letters, rules, archive, advertisements]

departments:
  - title: Where We Left Off
    description: Where the party stood when the dice were put away.
    recap: yes
  - title: Rumors
    description: What people are saying, true or not.
    headings: [Rumours, Rumors & News of Current Events]
  - title: Guild Postings
    description: Work on offer through the Adventurers' Guild.
    headings: [Adventurers' Guild Postings, AG Postings]
  - title: Tidbits
    description: How the world works, a little at a time.
  - title: Rules
    description: House rules, issue by issue.
    headings:
      - Rule Clarifications and Notes
      - Rule Clarifications, Notes, and Extensions
      - Adventure Sequence Rules
  - title: Editorial
    description: The editor has a word.
  - title: Letters
    description: Readers write in.
  - title: Archive
    description: News and reviews of the files that players share.
    headings: [DQ Archive]
  - title: Advertisements
    description: Other places to read about the game.

glossary:
  AG: [Agility, Adventurers' Guild]
  BC: Base Chance
  Cr: Crown
  DQ: DragonQuest
  EN: Endurance
  EP: Experience Points
  F: Farthing
  FT: Fatigue
  GM: Game Master
  MA: Magical Aptitude
  MD: Manual Dexterity
  Mil Sci: Military Scientist
  P: Penny
  PC: [Perception, Player character]
  PS: Physical Strength
  Rk: Rank
  WP: Willpower

coins:
  - { name: Crown, symbol: Cr }
  - { name: Penny, symbol: P, per: 100 }
  - { name: Farthing, symbol: F, per: 400 }

tracker: yes
