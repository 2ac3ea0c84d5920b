pages:
  Cadute: Chi cade dall’alto subisce un dado di danni ogni tre metri. L’acqua profonda dimezza i danni.
  Guarigione: Una notte di riposo restituisce un punto vita. Le bende e le erbe lo raddoppiano. Le ossa rotte richiedono settimane.
  Tiro: Gli archi e le balestre colpiscono fino al doppio della gittata con una penalità. Ricaricare la balestra richiede un turno.
  Armature: Una cotta di maglia costa 80 corone e pesa dodici chili. Le piastre ostacolano il nuoto e l’arrampicata.
  Veleni: Un personaggio avvelenato tira su resistenza ogni ora. L’antidoto agisce subito. I morsi dei serpenti paralizzano.
  Viaggi: A piedi il gruppo percorre trenta chilometri al giorno, e cinquanta a cavallo. Le strade sono più sicure dei boschi.
  Magia: Ogni incantesimo costa energia. Se la prova fallisce, il mago perde l’azione successiva. I danni lo interrompono.
  Odo Giunco: Il mugnaio di Arrabar deve dei soldi ai cavalieri dell’Ordine. Le sue figlie sparirono d’inverno presso il vecchio ponte.
  La Torre Grigia: La rovina domina il fiume. Di notte vi arde una luce, e i lupi girano attorno alle mura.
  L’Anguilla: La locanda del porto ha sei camere. Il pernottamento costa due corone, e la birra è leggera.
  La morte: A zero punti vita un personaggio sviene. Dopo tre prove fallite, muore.
  Torce: Una torcia brucia per un’ora e illumina sei metri. Nelle tenebre tutti gli attacchi sono più difficili.
questions:
  quanti danni se cado: Cadute
  danno da caduta: Cadute
  come faccio a curarmi: Guarigione
  rompersi un osso: Guarigione
  quanto tempo per ricaricare una balestra: Tiro
  gittata dell'arco: Tiro
  qual è il prezzo di una cotta di maglia: Armature
  posso nuotare con l'armatura: Armature
  morso da un serpente: Veleni
  un antidoto: Veleni
  che distanza facciamo con i cavalli: Viaggi
  cosa succede se fallisco un incantesimo: Magia
  la figlia del mugnaio: Odo Giunco
  ordine: Odo Giunco
  dov'è il lupo: La Torre Grigia
  dove pernottare: L’Anguilla
  taverna: L’Anguilla
  quando muoio: La morte
  quanto dura una torcia: Torce
  attaccare al buio: Torce
