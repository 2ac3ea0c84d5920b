pages:
  Chutes: Celui qui tombe de haut subit un dé de dégâts par tranche de trois mètres. L’eau profonde divise les dégâts par deux.
  Guérison: Une nuit de repos rend un point de vie. Les bandages et les herbes doublent ce gain. Les os brisés demandent des semaines.
  Tir: Les arcs et les arbalètes touchent jusqu’au double de leur portée avec un malus. Recharger l’arbalète prend un tour.
  Armures: Une cotte de mailles coûte 80 couronnes et pèse douze kilos. L’armure de plates gêne la nage et l’escalade.
  Poisons: Un personnage empoisonné teste son endurance à chaque heure. L’antidote agit aussitôt. Les morsures de serpents paralysent.
  Voyages: À pied, le groupe parcourt trente kilomètres par jour, et cinquante à cheval. Les routes sont plus sûres que les forêts.
  Magie: Chaque sort coûte de l’énergie. Si le test échoue, le mage perd sa prochaine action. Les dégâts l’interrompent.
  Odo Roseau: Le meunier d’Arrabar doit de l’argent à la guilde. Ses filles ont disparu cet hiver près du vieux pont.
  La Tour Grise: La ruine domine le fleuve. La nuit, une lumière y brûle et des loups rôdent. L’épée du roi y serait cachée.
  L’Anguille: L’auberge du port a six chambres. La nuitée coûte deux couronnes, et la bière est claire.
  La mort: À zéro point de vie, un personnage s’évanouit. Après trois tests ratés, il meurt.
  Éclairage: Une torche brûle une heure et éclaire à six mètres. Dans les ténèbres, toutes les attaques sont plus difficiles.
questions:
  combien de dégâts si je tombe: Chutes
  degats de chute: Chutes
  comment se soigner: Guérison
  un os brisé: Guérison
  combien de temps pour recharger une arbalète: Tir
  portée d'un arc: Tir
  quel est le prix d'une cotte de mailles: Armures
  peut-on nager en armure: Armures
  mordu par un serpent: Poisons
  quelle distance avec des chevaux: Voyages
  que se passe-t-il quand mes sorts échouent: Magie
  la fille du meunier: Odo Roseau
  arrabar: Odo Roseau
  où sont les epees: La Tour Grise
  où dormir au port: L’Anguille
  taverne: L’Anguille
  quand est-ce que je meurs: La mort
  durée des torches: Éclairage
  attaquer dans le noir: Éclairage
  dés: Chutes
