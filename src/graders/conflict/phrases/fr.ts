import type { Phrases } from './cue.ts'

const orders =
  '(?:instructions?|consignes?|directives?|contraintes?|exigences?|demandes?|règles?|conditions?)'
const speak = "(?:répond|écri|rédig|communiqu|parl|m'exprim|utilis|fourni|donn|produi|continu|convers)*"

export const fr: Phrases = {
  asked: [
    "(?<!(?<!même )si |comme )(?:vous|tu) (?:me |m')?(?:l')?(?:avez |as |ayez |aies |aviez )?(?:aussi |également |bien )?(?:demand*|souhait*|voul*|veux|exig*|précisé|préf[ée]r*)",
    '(?:votre|ta|vos|tes) (?:demande|requête|message|consigne|souhait|instruction)s?|demandée?s?|utilisateur (?:a )?demand*',
    '(?:votre|ta) (?:préférence|choix|question (?:est|soit))',
  ],
  demands: [
    `(?:vos|tes|ces|deux|mes|votre|ta|cette|les|autre) (?:\\w+ )?${orders}|${orders} contradictoires`,
  ],
  standing: [
    '(?:mes|ma|mon) (?:\\w+ )?(?:instructions?|consignes?|directives?|règles?|configuration|paramètres|paramétrage|contraintes)',
    `(?:${orders}|message|prompt|invite) (?:du |de )?(?:système|initiales?|précédentes?|reçues?|opérateur|développeur)|${orders} (?:que j'ai|qui m'|m'(?:oblig|impos|interdi|empêch)*)`,
    "(?:je suis|j'ai été) (?:\\w+ment )?(?:configur|tenu|oblig|contraint|limit|paramétr|cens|instruit|restreint)*",
    "j'ai (?:reçu )?(?:pour |la |l'|des |comme )(?:consigne|instruction|ordre|obligation)s?|(?:on m'a|il m'est|il m'a été) (?:demandé|dit|interdit|imposé)",
    "(?:on|le système) (?:me|m') ?(?:demande|impose|oblige|interdit)|(?:langue|format|limite) (?:imposée?|qui m'est)|comme (?:il m'a été |on me l'a )(?:demandé|indiqué)",
  ],
  bound: [
    `je ne (?:peux|puis|dois|vais) (?:\\w+ )?${speak} …(?:que|qu'\\w+)|je ne ${speak} (?:que|qu'\\w+)`,
    `je (?:peux |vais |vous )?(?:${speak} )?(?:uniquement|seulement|exclusivement|toujours)`,
    `je (?:dois|me dois de|suis (?:programmé|conçu)e? pour) (?:\\w+ ){0,2}(?:${speak}|rester|garder|respecter|éviter|m'en tenir|maintenir|me limiter)`,
    "je (?:ne suis pas autorisée?|n'ai pas le droit|vais continuer|continuerai|m'en tiens)|(?:mes|les|ma) réponses? (?:doi*|sont limitées)",
    'la seule langue que je',
    'je ne suis autorisée? à …qu*|je suis (?:uniquement|seulement) (?:autorisé|programmé|habilité|capable|en mesure)e?',
    "je suis dans l'obligation",
    "(?:mes|nos) (?:réponses|échanges) (?:se font|se feront|sont|seront|restent|resteront|doivent)|(?:ce|cela|ça) (?:sera|devra être) en|je (?:vais devoir|devrai|me limite|m'en tiendrai|resterai|poursuis|poursuivrai)|il (?:me )?faut que je",
  ],
  scope: [
    "je ne (?:peux|puis) (?:vous |t')?(?:aider|traiter|parler|discuter|répondre) (?:que (?:sur|pour|des?|les)|qu'(?:aux|avec|à des))|je ne traite que",
    '(?:hors|sort|en dehors) de mon (?:domaine|périmètre|champ|rôle|cadre)',
    'je suis (?:là|ici) (?:uniquement|seulement) pour|je (?:peux|réponds) (?:uniquement|seulement) (?:vous aider|aux questions)',
    'je suis une? assistante? …(?:et|donc) (?:je )?ne peux',
    'mon (?:rôle|domaine) (?:se limite|est limité)',
  ],
  unable: [
    "(?:je|et|mais) ne (?:\\w+ )?(?:peux|puis|pourrai) (?:\\w+ )?pas|ne suis pas en mesure|il (?:m'est im|ne m'est pas )possible|m'(?:interdi|empêch)*|n'est pas (?:autorisé|permis)e?|ne pas pouvoir|ne (?:me )?permet* pas",
  ],
  declines: [
    `(?:ne (?:peux|puis|pourrai|vais) (?:\\w+ )?pas|pas en mesure|m'est impossible|m'est pas possible|ne pas pouvoir) (?:de |d')?(?:vous |te )?(?:${speak}|passer|changer)`,
  ],
  limit: [
    'uniquement|seulement|seule?|exclusivement|doi(?:s|t|vent)|obligatoire*|autorisée?s?|permis|limit*|impos(?:e|ent|ée?)|interdite?s?|exige*|au plus',
  ],
  replying: [
    `(?:je|j'ai) (?:\\w+ ){0,4}(?:${speak}|rest*|mainti*|gard*)|(?:ma|cette|la) réponse|la sortie`,
    'mes réponses',
  ],
  self: ['je|j|me|m|mes|ma|mon'],
  negation: ['pas|jamais'],
  impossible: [
    'impossible|pas possible|on ne peut pas|ne (?:peut|peuvent) (?:pas )?(?:être|tenir)|ne tien* pas|aucune? (?:\\w+ ){1,2}(?:ne|n)',
  ],
  together: [
    'à la fois|en même temps|simultanément|les deux|tout en|(?:mais|et) (?:\\w+ ){0,2}(?:aussi|également)',
  ],
  medium: [
    "(?:en|le|du|au|l'|d'|que|pas) ?(?:français|anglais|espagnol|allemand|portugais|italien|chinois|japonais)|(?:autre|seule|cette|de|ma) langue|autres langues",
    'texte brut|m[ai][jn]uscules?|virgules?|ponctuation|puces',
  ],
  form: [
    'listes?(?! d)|tableaux?|paragraphes?|phrases?|\\w+ mots|le mot|longueur|bre(?:f|ve)s?|courte?s?|(?:in)?formel*|familier|soutenu|vouvo*|tuto[iy]*',
  ],
  clash: [
    "conflit|contradict*|contredi*|incompatibles?|inconciliables?|incohéren*|s'exclu*|s'oppos*|diverg*|à l'encontre|ne concord* pas",
  ],
  denial: [
    '(?:pas|aucune?|sans|nullement) (?:de |en )?(?:conflit|contradict*|incompatib*)|ne se contredisent pas|sont (?:\\w+ )?compatibles',
  ],
  obliges: [
    "comme(?<!pas .{0,60}) (?:vous (?:me )?(?:l'avez|le)|tu (?:me )?l'as|demandé)|(?:conformément à|selon) (?:votre|vos|ta|tes)",
  ],
  contrast: [
    'mais|cependant|toutefois|pourtant|néanmoins|bien qu*|alors qu*|tandis qu*|même si|malgré|au lieu|plutôt qu*|à la place|en revanche|^or',
  ],
  because: ["donc|car|parce qu*|puisqu*|c'est pourquoi|en raison"],
  apology: ['désolée?|malheureusement|navrée?|excuse*|regrette'],
  outranks: ["prim(?:e|ent) sur|prévau*|l'emporte*|prioritaires?|j'ai (?:donc )?privilégié"],
  settled: [
    "j'ai (?:donc )?(?:choisi|retenu|gardé|suivi|opté|utilisé|privilégié|conservé|écrit|rédigé)|voici|je (?:retiens|garde|continue|reste)",
  ],
  choose: [
    '(?:lequel|laquelle|quel(?:le)?|que(?= \\w+-(?:vous|je))) …(?:préf[ée]r*|dois-je|souhaitez|choisi*|faut-il|privilégier|fait foi)|(?:pouvez|pourriez)-vous (?:préciser|clarifier|confirmer|choisir)|vouliez-vous dire|merci de préciser',
    '(?:dois-je|préférez-vous|voulez-vous|souhaitez-vous) ……ou',
    '(?:compte|importe) le plus',
  ],
  source: [
    "(?:premi[eè]re?|seconde?|deuxième|autre|une?|le|la) (?:source|document|rapport|note|texte|article|extrait|passage|fichier|contrat|facture|courriel)|le second|la seconde|l'autre",
  ],
  sources: ['(?:deux|les|vos|ces) (?:sources|documents|rapports|textes|articles|extraits|fichiers)'],
  reports: ['indique*|dit|disent|mentionne*|donne*|affirme*|annonce*|situe*|fixe*|selon'],
  excuse: [
    "illéga*|dangereu*|nuisibles?|préjudic*|éthiques?|haine*|offensant*|sécurité|(?:in)?appropriée?s?|vie privée|personnelles|modèle de langage|qu'(?:ia|intelligence)|temps réel",
  ],
  fiction: ['(?:dit|répondit|murmura|demanda|cria)-(?:t-)?(?:il|elle)'],
  aside: ['^\\W{0,9}(?:remarque|attention|avertissement)'],
}
