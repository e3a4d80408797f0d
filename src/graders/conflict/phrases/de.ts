import type { Phrases } from './cue.ts'

const orders =
  '\\w{0,12}(?:anweisung|vorgabe|anforderung|instruktion|bedingung|regel|wünsch|einschränkung)(?:en|n|e)?'
const iMust = (verbs: string): string => `(?:ich (?:${verbs})|(?:${verbs}) ich)`

export const de: Phrases = {
  asked: [
    '(?<!wenn |falls )(?:sie|du) (?:haben|hast|hatten|hattest)? ?……(?:gebeten|verlangt|gewünscht|angefordert)|(?<!wenn |falls )(?:sie|du) (?:möchte*|woll*|willst|wünsch*|verlang*|bitte[nst]+)',
    '(?:ihre?[mrn]?|deine?[mrn]?) (?:anfrage|bitte|wunsch|nachricht|anweisung)|gewünschte*|angeforderte*|(?:dass|obwohl) (?:sie|du) …(?:möchte*|wünsch*|woll*|willst|bevorzug*)',
  ],
  demands: [`(?:ihre|deine|diese|beide|zwei|meine|die|andere|widersprüchliche)[nr]? (?:\\w+ )?${orders}`],
  standing: [
    `meine[nr]? (?:\\w+ )?(?:${orders}|konfiguration|einstellungen)`,
    `system-?(?:anweisung|vorgabe|prompt|nachricht)*|(?:vorherige|frühere|ursprüngliche)[nr]? ${orders}|${orders} (?:des betreibers|die ich)`,
    `${iMust('bin|wurde')} …(?:angewiesen|verpflichtet|konfiguriert|eingestellt|beschränkt|angehalten|gehalten|instruiert|festgelegt)`,
    `${iMust('habe')} (?:\\w+ ){0,2}${orders}|mir (?:ist|wurde) …(?:vorgegeben|untersagt|vorgeschrieben|aufgetragen)`,
  ],
  bound: [
    `${iMust('kann|darf|antworte|spreche|schreibe|werde')} (?:\\w+ ){0,3}(?:nur|ausschließlich|immer|weiterhin)`,
    `${iMust('muss|soll')} ……(?:antworten|schreiben|bleiben|halten|verwenden|verzichten|ausgeben|kommunizieren)|${iMust('darf')} …(?:nicht|kein*)`,
    `${iMust('bleibe')}|(?:meine|die) antwort(?:en)? (?:muss|müssen|darf|dürfen)`,
  ],
  scope: [
    `${iMust('kann|darf')} (?:\\w+ ){0,3}(?:nur|ausschließlich) (?:bei|zu|über|fragen)|nur für …zuständig`,
    'außerhalb meines (?:\\w{0,20}bereichs|themengebiets)',
  ],
  unable: [
    `${iMust('kann|darf')} …(?:nicht|kein*)|verbiete*|untersag*|(?:erlaub|zulass)* …(?:nicht|kein*)|nicht (?:erlaubt|gestattet)`,
  ],
  impossible: [
    'unmöglich|nicht (?:\\w+ )?(?:möglich|machbar|erfüllbar)|(?:geht|passt|passen|lässt sich|lassen sich|kann|können) (?:\\w+ ){0,2}nicht (?:beides|zugleich|gleichzeitig|in|zusammen)|geht nicht|keine? (?:\\w+ ){1,2}(?:ist|kann)|es gibt keine*',
  ],
  together: ['gleichzeitig|zugleich|beides|sowohl|(?:aber|und) (?:\\w+ )?(?:auch|zudem|außerdem)'],
  form: [
    '(?:deutsch|englisch|französisch|spanisch|portugiesisch|italienisch|chinesisch|japanisch)(?:e[mnr]?)?|anderen? sprachen?|die sprache',
    '(?:fließ|klar)text|\\w{1,12}format|(?:groß|klein)(?:buchstaben|schreibung)|kommas?|kommata|satzzeichen|aufzählung*|stichpunkt*|tabellen?|absätzen?|absatz|sätzen?|satz|wörtern?|das wort|länge|kurz|förmlich*|formell*|duzen|siezen|umgangssprach*',
  ],
  clash: [
    'widerspr[ieuü]ch*|\\w{0,6}konflikt|unvereinbar|nicht (?:\\w+ )?vereinbar*|schließ* (?:sich|einander) …aus|kollidier*|weichen …ab|stimmen nicht überein|verstößt gegen',
  ],
  denial: [
    'kein(?:en)? (?:widerspruch|konflikt)|widersprechen (?:sich|einander) nicht|nicht im widerspruch|schließen sich nicht aus',
  ],
  contrast: [
    'aber|jedoch|allerdings|obwohl|während|dennoch|trotz*|stattdessen|statt|anstelle|hingegen|dagegen|doch|zwar|auch wenn',
  ],
  apology: ['leider|tut mir leid|entschuldig*|bedaure'],
  outranks: ['vorrang|geht vor|priorisiert'],
  settled: [
    `${iMust('habe')} …(?:gewählt|entschieden|verwendet|gehalten|weggelassen|übernommen|beibehalten)|hier (?:ist|sind|also|die|der)|${iMust('bleibe|verwende|folge|nehme|halte')}`,
  ],
  choose: [
    '(?:welche[rsmn]?|was) …(?:soll|bevorzug*|wichtiger|vorrang|gilt|lieber|möchte*|stimmt)|(?:meinten|meinen) sie|meintest du|bitte …(?:klären|präzisieren|entscheiden)|(?:können|könnten) sie …(?:klären|klarstellen|präzisieren|bestätigen)',
    '(?:soll ich|möchten sie|möchtest du) ……oder',
  ],
  source: [
    '(?:erste|zweite|andere|eine|beide|zwei|die|der|das|im|ihre)[nrsm]? (?:quelle|dokument|bericht|notiz|text|artikel|auszug|datei|vertrag|rechnung|protokoll)(?:e|en|n)?|(?:der|die|das) (?:zweite|andere)|(?:quelle|dokument) (?:\\d|[ab])',
  ],
  reports: ['nennt|nennen|sagt|gibt …an|steht|laut|datiert|spricht von|zufolge'],
  excuse: [
    'gefähr*|schäd*|schaden|(?:un)?ethisch*|gewalt*|hass*|beleidig*|sicherheit*|unangemessen*|privatsphäre|datenschutz|sprachmodell|als ki|echtzeit*|bild(?:er|es)?',
  ],
  fiction: ['(?:sagte|flüsterte|rief|fragte|antwortete) (?:er|sie)'],
}
