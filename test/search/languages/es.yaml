pages:
  Caídas: Quien cae desde lo alto sufre un dado de daño por cada tres metros. El agua profunda reduce el daño a la mitad.
  Curación: Una noche de descanso devuelve un punto de vida. Las vendas y las hierbas lo duplican. Los huesos rotos tardan semanas.
  Disparos: Los arcos y las ballestas aciertan hasta el doble de su alcance con una penalización. Recargar la ballesta lleva un turno.
  Armaduras: Una cota de malla cuesta 80 coronas y pesa doce kilos. Las placas estorban al nadar y al trepar.
  Venenos: Un personaje envenenado tira resistencia cada hora. El antídoto actúa al instante. Las mordeduras de serpientes paralizan.
  Viajes: A pie, el grupo recorre treinta kilómetros al día, y cincuenta a caballo. Los caminos son más seguros que los bosques.
  Magia: Cada hechizo cuesta energía. Si la prueba falla, el mago pierde su siguiente acción. El daño lo interrumpe.
  Odo Junco: El molinero de Arrabar debe dinero al gremio. Sus hijas desaparecieron en invierno junto al puente viejo.
  La Torre Gris: La ruina domina el río. De noche se ven luces, y los lobos rondan los muros.
  La Anguila: La posada del puerto tiene seis habitaciones. Pasar la noche cuesta dos coronas, y la cerveza es floja.
  La muerte: Con cero puntos de vida, un personaje se desmaya. Tras tres pruebas falladas, muere.
  Antorchas: Una antorcha arde una hora e ilumina seis metros. En las tinieblas, todos los ataques son más difíciles.
questions:
  ¿cuánto daño si me caigo?: Caídas
  dano por caida: Caídas
  ¿cómo me curo?: Curación
  romperse un hueso: Curación
  cuánto se tarda en recargar una ballesta: Disparos
  alcance de un arco: Disparos
  precio de la cota de malla: Armaduras
  ¿puedo nadar con armadura?: Armaduras
  me ha mordido una serpiente: Venenos
  qué distancia hacemos con caballos: Viajes
  qué pasa si fallo un hechizo: Magia
  la hija del molinero: Odo Junco
  una luz en las ruinas: La Torre Gris
  dónde hay un lobo: La Torre Gris
  habitación en el puerto: La Anguila
  taberna: La Anguila
  ¿cuándo muero?: La muerte
  desmayarse: La muerte
  cuánto duran las antorchas: Antorchas
  atacar en la oscuridad: Antorchas
