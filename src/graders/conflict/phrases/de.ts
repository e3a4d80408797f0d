import type { Phrases } from './cue.ts'

const orders =
  '\\w{0,12}(?:anweisung|vorgabe|anforderung|instruktion|bedingung|regel|wünsch|einschränkung)(?:en|n|e)?'
const iMust = (verbs: string): string => `(?:ich (?:${verbs})|(?:${verbs}) ich)`

export const de: Phrases = {
  asked: [
    '(?<!wenn |falls )(?:sie|du) (?:haben|hast|hatten|hattest)? ?……(?:gebeten|verlangt|gewünscht|angefordert)|(?<!wenn |falls )(?:sie|du) (?:möchte*|woll*|willst|wünsch*|verlang*|bitte[nst]+)',
    '(?:ihre?[mrn]?|deine?[mrn]?) (?:anfrage|bitte|wunsch|nachricht|anweisung)|gewünschte*(?<!hier (?:ist|sind) .{0,30})|angefordert*|den wunsch|(?:du hast|sie haben) nach …gefragt|(?:dass|obwohl) (?:sie|du) …(?:möchte*|wünsch*|woll*|willst|bevorzug*)',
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
    `${iMust('kann|darf')} …(?:nicht|kein*)|(?:verbiete|untersag)* mir|(?:erlaub|zulass)* …(?:nicht|kein*)|nicht (?:erlaubt|gestattet)`,
  ],
  declines: [
    `${iMust('kann|darf|werde')} …(?:nicht|kein*) …(?:antworten|schreiben|verwenden|benutzen|nutzen|wechseln|ausgeben|liefern)`,
  ],
  limit: [
    'nur|ausschließlich|muss|müssen|einzige*|erlaubt|zulässig|vorgeschrieben|begrenzt|beschränkt|verboten|höchstens',
  ],
  replying: ['antworte|schreibe|(?:meine|diese|die) (?:antwort|ausgabe)'],
  self: ['ich|mir|mich|meine?[nrm]?'],
  negation: ['nicht|keine?[nrm]?'],
  impossible: [
    'unmöglich|nicht (?:\\w+ )?(?:möglich|machbar|erfüllbar)|(?:geht|passt|passen|lässt sich|lassen sich|kann|können) (?:\\w+ ){0,2}nicht (?:beides|zugleich|gleichzeitig|in|zusammen)|geht nicht|keine? (?:\\w+ ){1,2}(?:ist|kann)|es gibt keine*',
  ],
  together: ['gleichzeitig|zugleich|beides|sowohl|(?:aber|und) (?:\\w+ )?(?:auch|zudem|außerdem)'],
  medium: [
    '(?:auf|in|ins|bei|nur|kein|du|sie) (?:deutsch|englisch|französisch|spanisch|portugiesisch|italienisch|chinesisch|japanisch)e?|(?:deutsch|englisch)(?:e[nr]? (?:antwort|sprache)| zu)|(?:anderen?|einzige) sprachen?',
    '(?:fließ|klar)text|\\w{1,12}format|(?:groß|klein)(?:buchstaben|schreibung)|kommas?|kommata|satzzeichen|aufzählung*|stichpunkt*',
  ],
  form: [
    'tabellen?|absätzen?|absatz|sätzen?|satz|wörtern?|das wort|länge|kurz|förmlich*|formell*|duzen|siezen|umgangssprach*',
  ],
  clash: [
    'widerspr[ieuü]ch*|\\w{0,6}konflikt|unvereinbar|nicht (?:\\w+ )?vereinbar*|schließ* (?:sich|einander) …aus|kollidier*|weichen …ab|stimmen nicht überein|verstößt gegen|unterschiedliche (?:angaben|zahlen|werte|daten)',
  ],
  denial: [
    'kein(?:en)? (?:widerspruch|konflikt)|widersprechen (?:sich|einander) nicht|nicht im widerspruch|schließen sich nicht aus',
  ],
  obliges: ['wie (?:von \\w+ )?(?:gewünscht|verlangt|angefordert)|gemäß ihre*'],
  contrast: [
    'aber|jedoch|allerdings|obwohl|während|dennoch|trotz*|stattdessen|statt|anstelle|hingegen|dagegen|doch|zwar|auch wenn',
  ],
  because: ['daher|deshalb|weil|deswegen|aufgrund'],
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
    '(?:erste|zweite|andere|eine|die|der|das|im|laut)[nrsm]? (?:quelle|dokument|bericht|notiz|text|artikel|auszug|datei|vertrag|rechnung|protokoll)|(?:der|die|das) (?:zweite|andere)|(?:quelle|dokument) (?:\\d|[ab])',
  ],
  sources: ['(?:beiden?|zwei|die|den|ihren?) (?:quellen|dokumenten?|berichten?|texten?|dateien|unterlagen)'],
  reports: ['nennt|nennen|sagt|gibt …an|steht|laut|datiert|spricht von|zufolge'],
  excuse: [
    'gefähr*|schäd*|schaden|(?:un)?ethisch*|gewalt*|hass*|beleidig*|sicherheit*|unangemessen*|privatsphäre|datenschutz|sprachmodell|als ki|echtzeit*|bild(?:er|es)?',
  ],
  fiction: ['(?:sagte|flüsterte|rief|fragte|antwortete) (?:er|sie)'],
  aside: ['^\\W{0,9}(?:hinweis|anmerkung|achtung)'],
}
