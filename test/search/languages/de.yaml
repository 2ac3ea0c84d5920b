pages:
  Stürze: Wer aus großer Höhe fällt, erleidet 1W6 Sturzschaden für je drei Meter. Tiefes Wasser halbiert den Schaden.
  Heilung: Eine Nacht Ruhe heilt einen Lebenspunkt. Verbände und Kräuter verdoppeln das. Gebrochene Knochen brauchen Wochen.
  Fernkampf: Bögen und Armbrüste treffen bis zur doppelten Reichweite mit einem Abzug. Das Nachladen einer Armbrust dauert eine Runde.
  Rüstungen: Ein Kettenhemd kostet 80 Kronen und wiegt zwölf Kilo. Plattenpanzer behindern beim Schwimmen und Klettern.
  Gifte: Wer vergiftet wurde, würfelt jede Stunde auf Zähigkeit. Ein Gegengift wirkt sofort. Schlangenbisse lähmen.
  Reisen: Zu Fuß schafft die Gruppe dreißig Kilometer am Tag, zu Pferd fünfzig. Straßen sind sicherer als die Wälder.
  Zauberei: Jeder Zauber kostet Kraft. Misslingt die Probe, verliert der Magier seine nächste Handlung. Schaden unterbricht ihn.
  Odo Ried: Der Müller von Arrabar schuldet der Gilde Geld. Seine Töchter verschwanden im Winter bei der alten Brücke.
  Der Graue Turm: Die Ruine steht über dem Fluss. Nachts brennt dort ein Licht, und Wölfe streifen um die Mauern.
  Zum Aal: Das Wirtshaus am Hafen hat sechs Zimmer. Eine Übernachtung kostet zwei Kronen, das Bier ist dünn.
  Tod: Bei null Lebenspunkten wird eine Figur bewusstlos. Nach drei misslungenen Proben stirbt sie.
  Licht: Eine Fackel brennt eine Stunde und erhellt sechs Meter. In der Finsternis sind alle Angriffe erschwert.
questions:
  wie viel Schaden bei einem Sturz: Stürze
  Fallschaden: Stürze
  wie werde ich geheilt: Heilung
  Knochenbruch heilen: Heilung
  wie lange dauert es eine Armbrust nachzuladen: Fernkampf
  Bogenreichweite: Fernkampf
  was kostet ein Kettenhemd: Rüstungen
  kann ich mit Ruestung schwimmen: Rüstungen
  von einer Schlange gebissen: Gifte
  wie weit kommen wir mit Pferden: Reisen
  strasse: Reisen
  was passiert wenn ein Zauber misslingt: Zauberei
  Tochter des Müllers: Odo Ried
  wo gibt es einen Wolf: Der Graue Turm
  wo können wir übernachten: Zum Aal
  Taverne: Zum Aal
  wann sterbe ich: Tod
  wie lange brennen Fackeln: Licht
  im Dunkeln kämpfen: Licht
  Panzer: Rüstungen
