import { stemmer } from '@orama/stemmers/spanish';
import { grammarFrom, type WordLists } from './word-lists.ts';

const yesOrNo = '^((se )?pued(o|en?)|hay|debo|tengo que)';

const lists: WordLists = {
  fillers: `a adonde al como con cual cuales cuando de debe debo del donde e el ella ellas ellos en era eran eres es
    esa ese eso esta estan estas esto estos estoy fue fueron ha han has hay he la las le les lo los me mi mis ni nos
    nuestra nuestro o os para pero podemos por porque puede pueden puedes puedo que quien quienes se ser si son soy
    su sus te tengo tiene tienen tu tus u un una unas uno unos y yo`,
  vague: `algo alguien antes bien cada conseguir contra cosa cuanta cuantas cuanto cuantos decir desde despues durante
    encontrar entre este falta funciona funcionan hace hacer hago hasta mas mismo mucho muy nada necesita necesito
    ocurre otra otro pasa posible quiero regla reglas significa sirve sobre solo tambien tiempo toda todas todo
    todos usar`,
  negations: 'no sin',
  irregular: `caer cae caen caigo cayo cayeron caido, cerrar cierra cierro, costar cuesta cuestan, dormir duerme duermo
    duermen durmio, empezar empieza empiezo, encontrar encuentra encuentro, herir hiere hirio, huir huye huyo huyen
    huyeron, jugar juega juego juegan, morir muere muero mueren murio murieron muerto muerta, mover mueve muevo
    mueven, oir oye oigo, perder pierde pierdo pierden, romper roto rota, ver veo ven vio visto, volar vuela vuelo
    vuelan, volver vuelve vuelvo vuelto`,
  synonyms: `alto altura, atacar golpear, ayudar socorrer, barco nave bote, bosque selva, caer caida, camino sendero ruta,
    cansancio fatiga agotamiento, carcel prision calabozo, combate batalla lucha pelea, comer comida alimento,
    comprar adquirir, costar coste precio pagar, curar sanar recuperar, dinero moneda, distancia alcance lejos,
    dormir sueno descanso, empezar comenzar inicio, enemigo adversario rival, enfermo enfermedad,
    esconder ocultar sigilo, frio helada, fuego llama quemar, fuerte fuerza, herida herir dano, huir huida escapar
    retirada, lanzar arrojar tirar, mar oceano, miedo temor terror, morir muerte matar, nadar natacion,
    oscuro oscuridad tinieblas, peligro riesgo, pesar peso, posada taberna meson, probabilidad posibilidad,
    profundo profundidad, rapido velocidad, robar ladron hurto, saltar brincar, ver vista vision, viaje travesia`,
  phrases: `cuanto tiempo duracion dia hora minuto, cuanto vale precio coste`,
  forExample: 'Por ejemplo|Ejemplo',
  forms: {
    time: [
      'cuanto (tiempo|dura|tarda)|cada cuanto|cuando',
      '(segundo|turno|minuto|hora|día|semana|año)s?|mes(es)?|hasta',
    ],
    price: ['cuestan?|vale|precio', 'cuestan?|coste|precio|paga|monedas?|oro|plata'],
    distance: ['distancia|alcance|altura|velocidad', 'pies|(metro|legua|milla)s?|km|alcance'],
    amount: [
      'cuant[oa]s?|precio|probabilidad|alcance',
      '\\d+\\p{L}*|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|mitad|doble',
    ],
    dice: ['dano|tirada|tirar', '\\d*d\\d+'],
    condition: ['si|cuando', 'si|cuando'],
    meaning: ['^que (hace|significa|es)|^como funciona|^quien es', 'es|son|significa'],
    allowed: [yesOrNo, 'pueden?|puedes|deben?|s[oó]lo'],
    denied: [yesOrNo, 'no|nunca|ningún|ninguna|sin'],
  },
};

/** Spelling changes with the ending, as in luz and luces, or atacar and ataque. */
function stem(word: string): string {
  return stemmer(word)
    .replace(/(?<=.{3})(?:acion|i)$/, '')
    .replace(/(?:z|qu)$/, 'c');
}

export const grammar = grammarFrom(lists, stem);
