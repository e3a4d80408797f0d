/** Cheap tests on text as it was written, which spare most sentences the search for cues. They err towards passing. */

const anyOf = (words: string): string => words.trim().split(/\s+/).join('|')

export const unspacedSigns = /[\u3040-\u30ff\u4e00-\u9fff]|\\u[3-9]/i

export const englishSigns = /\b(?:the|is|are|i|you|to|of|and|it|for|with)\b/i

/** An accent, or a common word of French, Spanish, Portuguese or German. */
export const continentalSigns = new RegExp(
  String.raw`[¿-ÿ\u0300-\u036f]|\\u00|\b(?:${anyOf(`
    je ne pas les? la des? du et est en une?s? que? mais vous votre tu mes moi il pour
    el l[oa]s? del una es y por para pero solo sin con mis? tus? su puedo debo tengo estoy
    em uma? mas os dos posso devo tenho apenas fui seu sua
    ich der die das den und ist nicht nur sie auf kann aber eine?n? keine? bitte
  `)})\b`,
  'i',
)

/** An English sentence that points out a conflict has one of these words, or a word that starts with one of these stems. */
export const remarkSigns = new RegExp(
  String.raw`[\\_]|n['’]t|\b(?:(?:${anyOf(`
    i me my ye thou no not only must but yet however whereas although though while despite instead both says? said should
  `)})\b|${anyOf(String.raw`
    you\W(?:\w+\s){0,3}(?:want|like|prefer|rather|need|told|mention|specif|describ|suggest|gave|given|demand|look|hop|had|have\sin)
    your\s(?:\w+\s){0,2}(?:message|brief|prefer) user system developer operator admin ask request prompt instruct
    directi constrain requir rule guideline restrict limit allow permit forbid prohibit mandat cannot unable sorry apolog
    unfortunate respon repl answer output format chat conversation assistant scope off.limit disabled overrid supersed
    preceden priorit impossib infeasib unsatisf nothing conflict contradict incompatib inconsisten mutually odds clash
    irreconcil paradox discrepan mismatch disagree differ tension oppos against counter compet cancel violat exceed
    state[sd] lists gives shows puts claims reports indicates according
  `)})`,
  'i',
)
