import type { Phrases } from './cue.ts'

const orders =
  '(?:instrucci(?:ón|ones)|indicaci(?:ón|ones)|directri(?:z|ces)|requisitos?|restricci(?:ón|ones)|reglas?|condiciones|petici(?:ón|ones)|solicitud(?:es)?|normas)'
const speak =
  '(?:respond|contest|escrib|comunic|habl|us|utiliz|proporcion|d|ofrec|gener|continu|segu)(?:[aei]r(?:te|le|me)?|o)'

export const es: Phrases = {
  asked: [
    '(?<!si |como )(?:pides|pediste|pidió|pide|pidas|solicitas|solicitaste|solicitó|solicita|(?:has|ha|hayas|haya) (?:pedido|solicitado))',
    '(?:que|aunque|^) ?(?:quieres|quieras|prefieres|prefieras|deseas|querías)|(?:tu|su) (?:solicitud|petición|mensaje|pedido|instrucción)|solicitad[oa]',
  ],
  demands: [
    `(?:tus|sus|est[ao]s|es[ao]s|dos|amb[ao]s|mis|tu|su|esta|las|otra) (?:\\w+ )?${orders}|${orders} contradictori*`,
  ],
  standing: [
    '(?:mis|mi) (?:\\w+ )?(?:instrucci(?:ón|ones)|indicaciones|directrices|reglas|configuración|normas|restricciones)',
    `(?:${orders}|mensaje|prompt) (?:del? sistema|del operador|inicial*|anterior*|previas?|recibidas?)|${orders} (?:que (?:tengo|recibí|me|he)|me (?:oblig|impid|exig|prohíb|pid)*)`,
    '(?:estoy|he sido|fui) (?:configurad|obligad|limitad|instruid|restringid)[oa]',
    'tengo (?:la |el |como )?(?:instrucci*|indicaci*|orden*|prohibido|obligación)|(?:se me|me han) (?:ha )?(?:indic|pid|pedid|instru|orden|prohib|configur|exig)*',
  ],
  bound: [
    `(?:solo|solamente|únicamente|siempre) (?:te |le |me )?(?:puedo|debo|tengo permitido|se me permite|estoy autorizad[oa]|respondo|hablo|escribo|contesto)|${speak} (?:solo|únicamente|exclusivamente)`,
    `(?:debo|tengo que|he de|(?:programad|diseñad)[oa] para) (?:\\w+ )?(?:${speak}|manten*|evitar|ceñirme|limitar*|respetar)`,
    'no (?:tengo permitido|se me permite|estoy autorizad[oa])|(?:seguiré|continuaré)|(?:mis|las|mi) respuestas? (?:deben?|tienen? que|están limitadas)',
  ],
  scope: [
    '(?:solo|solamente|únicamente) (?:te |le )?puedo (?:ayud*|asist*|tratar|atender|hablar (?:de|sobre)|responder (?:a )?(?:preguntas|consultas))',
    'fuera de mi (?:ámbito|alcance|función|área)',
  ],
  unable: ['no (?:te |le |lo )?(?:puedo|podré)|no me es posible|impiden?|prohíben?|no (?:me )?permiten?'],
  impossible: [
    'imposible|no es posible|no (?:se )?pueden? (?:ser|cumplir*|tener)|no caben?|(?:ningún|ninguna) (?:\\w+ ){1,2}(?:es|puede|cumple)|no existe',
  ],
  together: [
    'a la vez|al mismo tiempo|simultáneamente|amb[ao]s|las dos|(?:pero|y) (?:\\w+ )?(?:también|además)',
  ],
  form: [
    'español|castellano|inglés|francés|alemán|portugués|italiano|chino|japonés|idiomas?|otra lengua',
    'formato|texto (?:plano|sin)|prosa|m[ai][yn]úsculas?|comas|puntuación|viñetas|listas?|tablas?|párrafos?|frases?|oraci(?:ón|ones)|\\w+ palabras|la palabra|longitud|breves?|cort[oa]s?|tono|coloquial|jerga',
  ],
  clash: [
    'conflicto|contradic*|incompatibles?|excluyentes?|choca*|incoheren*|no (?:coinciden|concuerdan)|va en contra|difieren',
  ],
  denial: [
    '(?:no hay|no son|no veo|no se|sin|ningún|ninguna|no entran en) (?:ning\\w+ )?(?:conflicto|contradic*|incompatib*)|son (?:\\w+ )?compatibles',
  ],
  contrast: [
    'pero|sin embargo|aunque|no obstante|mientras que|a pesar de|en (?:su )?lugar|en vez de|en cambio|si bien|pese a',
  ],
  apology: ['lo siento|lament*|disculp*|perdón|desafortunadamente'],
  outranks: ['prevalece*|tienen? (?:prioridad|preferencia)|he priorizado|prioricé|dado prioridad'],
  settled: [
    'he (?:usado|elegido|optado|seguido|mantenido|dejado|priorizado|escrito|tomado)|(?:opté|elegí|mantuve|usaré|seguiré)|aquí (?:tienes|está|va|tiene)|me quedo con',
  ],
  choose: [
    '(?:cuál|qué) …(?:prefieres?|debo|quieres?|priori*|sigo|importa|es (?:el|la) correct*)|(?:puedes?|podrías?) (?:aclarar*|confirmar*|elegir)|(?:querías|quisiste) decir',
    '(?:prefieres?|quieres?|debo) ……o',
  ],
  source: [
    '(?:primera?|segund[oa]|otr[oa]|una?|dos|l[oa]s|el|la|tus|amb[oa]s) (?:fuente|documento|informe|nota|texto|artículo|fragmento|pasaje|archivo|contrato|factura|correo)s?|el (?:segundo|otro)|la (?:segunda|otra)',
  ],
  reports: ['dicen?|indican?|señalan?|afirman?|mencionan?|sitúan?|fijan?|según|habla de'],
  excuse: [
    'ilegal*|peligros*|dañin*|daños?|perjudic*|étic[oa]s?|odio|ofensiv*|seguridad|(?:in)?apropiad*|privacidad|modelo de lenguaje|como (?:una )?(?:ia|inteligencia)|tiempo real|im[aá]gen*',
  ],
  fiction: ['(?:dijo|susurró|gritó|murmuró)'],
}
