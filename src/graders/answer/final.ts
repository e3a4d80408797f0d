import { type Claim, claimOf } from './claims.ts'
import * as cues from './cues.ts'
import { isEmphasised, type Mention, type Reader } from './mention.ts'
import { readSentences, type Sentence, statementOf } from './sentences.ts'

/** What a reply ends up answering: one value, several when it wavers, or none. */
export interface FinalAnswer {
  given: Mention[]
  evidence: string
}

interface Located extends FinalAnswer {
  index: number
  /** Announced as the last word, so a later "therefore" does not replace it. */
  final?: boolean
}

interface Reading {
  reader: Reader
  sentences: Sentence[]
  /** The claim of a whole sentence, worked out when first needed. */
  claimAt(index: number): Claim
}

export function findFinalAnswer(reply: string, reader: Reader): FinalAnswer {
  const sentences = readSentences(reply, reader.gather !== undefined)
  const claims: Claim[] = []
  const claimAt = (index: number): Claim => (claims[index] ??= claimOf(sentences[index]?.text ?? '', reader))
  const reading = { reader, sentences, claimAt }
  const answer = statedAnswer(reading) ?? openingAnswer(reading) ?? impliedAnswer(reading, 0)
  return answer ? afterSecondThoughts(answer, reading) : { given: [], evidence: '' }
}

/** The last answer that the reply announces as such. */
function statedAnswer(reading: Reading): Located | undefined {
  const { reader, sentences } = reading
  let answer: Located | undefined
  let lead: string | undefined
  for (let index = sentences.length - 1; index >= 0; index--) {
    const earlier = statedAt(reading, index)
    const hedges = answer && cues.alternative.test(lead ?? '')
    if (!answer) [answer, lead] = [earlier, earlier?.lead]
    // Answers in a row are the parts of one, or else a guess at each.
    else if (earlier && (reader.gather ? !isExpected(answer) : hedges || earlier.lead === lead))
      answer.given.push(...earlier.given.toReversed())
    else if (!reader.gather && !hedges) break
  }
  if (!answer || !reader.gather || isExpected(answer) || answer.given.length < 2) return answer
  return { ...answer, given: [reader.gather(answer.given.toReversed())] }
}

function isExpected({ given }: FinalAnswer): boolean {
  return given[0]?.matches ?? false
}

function statedAt(reading: Reading, at: number): (Located & { lead: string }) | undefined {
  const { reader, sentences } = reading
  const statement = sentences[at] && statementOf(sentences[at])
  if (!statement || isSupposition(statement.lead, statement.final) || sentences[at]?.text.endsWith('?'))
    return undefined
  const { lead, rest, final } = statement
  const index = rest ? at : at + 1
  const { source, text } = sentences[index] ?? { source: '', text: '' }
  const claim = claimOf(rest || text, reader, true)
  const doubted = cues.negationBefore.test(lead.slice(-60).replace(/ the answer is$/i, ' the answer is '))
  if (doubted || (claim.given.length === 0 && (claim.denied.length > 0 || final))) {
    return { given: [], evidence: source, index, lead }
  }
  // "Answer:" may head the whole of the working.
  const heading =
    !final &&
    !claim.direct &&
    /[:】]$|answer\W*$/i.test(lead) &&
    !claim.given.some((m) => m.matches && reader.style === 'prose')
  if (heading) {
    const implied = impliedAnswer(reading, index)
    return implied && { ...implied, lead }
  }
  const listed = rest ? claim.given : bareRun(reading, index, 1)
  return claim.given.length > 0
    ? { given: [...(claim.bare ? listed : claim.given)], evidence: source, index, final, lead }
    : undefined
}

/** "If she had 20, the answer would be 26", and "You might think the answer is 12". */
function isSupposition(lead: string, final: boolean): boolean {
  const clause = [...lead.matchAll(cues.subordinate)].at(-1)
  if (!clause || final) return false
  return clause.index + clause[0].length === lead.length
    ? !/^(?:because|since)/i.test(clause[0])
    : /would be$/.test(lead)
}

/** An answer that comes first, before its reasons. */
function openingAnswer(reading: Reading): Located | undefined {
  const { reader, sentences, claimAt } = reading
  const { given, direct, bare } = claimAt(0)
  const { source = '', text = '' } = sentences[0] ?? {}
  const opens = reader.style === 'options' ? direct && !claimAt(1).direct : bare
  if (!opens || text.endsWith('?') || (reader.gather && !given[0]?.matches)) return undefined
  return { given: bare ? bareRun(reading, 0, 1) : given, evidence: source, index: 0 }
}

/** The values of the bare sentences in a row from `index`: a list of guesses, unless they agree. */
function bareRun({ claimAt }: Reading, index: number, step: 1 | -1): Mention[] {
  const run = [claimAt(index).given]
  for (let at = index + step; at >= 0 && claimAt(at).bare; at += step) run.push(claimAt(at).given)
  return run.flat()
}

/** The answer of a reply that announces none, from its sentences at `from` and after. */
function impliedAnswer(reading: Reading, from: number): Located | undefined {
  const { reader, sentences, claimAt } = reading
  const strong: Located[] = []
  const weak: Located[] = []
  for (let index = endOfWorking(reading, from) - 1; index >= from; index--) {
    const { source = '', text = '' } = sentences[index] ?? {}
    if (text.endsWith('?') || (index > from && isAside(reading, index))) continue
    const { given, bare } = claimAt(index)
    if (given.length === 0) continue
    const answer = { given: bare ? bareRun(reading, index, -1) : given, evidence: source, index }
    const isStrong = given.some((mention) => !mention.weak)
    if (cues.conclusion.test(text) && strong.length > 0) break
    if (cues.conclusion.test(text) || reader.style === 'prose' || (isStrong && reader.style === 'working'))
      return answer
    ;(isStrong ? strong : weak).push(answer)
  }
  const votes = strong.length > 0 ? strong : reader.style === 'working' ? weak.slice(0, 1) : weak
  const given = votes.toReversed().flatMap((vote) => vote.given)
  return (
    votes[0] && { ...votes[0], given: reader.gather && votes.length > 1 ? [reader.gather(given)] : given }
  )
}

/** Where a check or an explanation begins that follows the answer and draws no conclusion of its own. */
function endOfWorking({ sentences, claimAt }: Reading, from: number): number {
  const concludes = (index: number): boolean =>
    cues.conclusion.test(sentences[index]?.text ?? '') && claimAt(index).given.length > 0
  for (let index = sentences.length - 1; index > from && !concludes(index); index--) {
    if (!cues.afterthought.test(sentences[index]?.text ?? '')) continue
    const isLast = index === sentences.length - 1
    if (isLast || concludes(index - 1) || (index === from + 1 && claimAt(from).given.length > 0)) return index
  }
  return sentences.length
}

function isAside({ reader, sentences, claimAt }: Reading, index: number): boolean {
  const [previous = '', text = ''] = [sentences[index - 1]?.text, sentences[index]?.text]
  if (cues.aside.test(text) || cues.alternative.test(text)) return true
  if (!cues.elaboration.test(text)) return false
  // "It is on the Seine" adds to an answer, and "It is Lyon" gives one.
  if (reader.style === 'prose')
    return !/^\w+(?:'s| is| was)(?: actually| really)?(?: the| an?)? \S+$|^\w+(?:'s| is| was)(?: \p{Lu}\S*)+$/u.test(
      text,
    )
  return claimAt(index - 1).given.some((mention) => isEmphasised(previous, mention)) && !/\*\*|=/.test(text)
}

/** Applies what the reply says after its answer: a retraction, a correction, an alternative, a new conclusion. */
function afterSecondThoughts(start: Located, reading: Reading): FinalAnswer {
  const { reader, sentences, claimAt } = reading
  let answer = start
  let reopened = false
  for (let index = start.index; index < sentences.length; index++) {
    const { source = '', text = '' } = sentences[index] ?? {}
    const isLater = index > start.index
    const { given, denied } = isLater ? claimAt(index) : { given: [], denied: [] }
    const repeats = given.some((mention) => mention.matches) && isExpected(answer)
    const withdrawn = isLater
      ? cues.retraction.test(text)
      : /^\W*$/.test(text.split(cues.retraction)[1] ?? 'kept')
    if (
      (withdrawn && !reviewsOptions(reading, index, answer)) ||
      (denied.some((mention) => mention.matches && !mention.denied) &&
        isExpected(answer) &&
        !repeats &&
        reader.style !== 'prose')
    ) {
      answer = { given: [], evidence: source, index }
      reopened = true
    }
    if (isLater && cues.correction.test(text)) reopened = true
    const named = reader.style !== 'prose' || given.some((mention) => !mention.weak) || text.length < 40
    if (given.length === 0 || !named || (text.endsWith('?') && !cues.alternative.test(text))) continue
    const concludes =
      !start.final &&
      cues.conclusion.test(text) &&
      index > start.index + 1 &&
      index === sentences.length - 1 &&
      !claimMentionsAnswer(reading, index, answer)
    if (cues.alternative.test(text))
      answer = { given: [...answer.given.slice(0, 8), ...given], evidence: source, index }
    else if ((reopened && !cues.afterthought.test(text)) || concludes)
      answer = { given, evidence: source, index }
  }
  return answer
}

/** In "A says that it rains. That is wrong.", the reply withdraws nothing of its own. */
function reviewsOptions({ reader, claimAt }: Reading, index: number, answer: Located): boolean {
  return (
    reader.style === 'options' &&
    index > answer.index &&
    [index - 1, index].some(
      (at) =>
        at > answer.index &&
        claimAt(at).given.length + claimAt(at).denied.length > 0 &&
        !claimAt(at).given.some((mention) => mention.matches),
    )
  )
}

function claimMentionsAnswer({ reader, sentences }: Reading, index: number, answer: Located): boolean {
  const texts = new Set(answer.given.map((mention) => mention.text))
  return reader
    .mentions(sentences[index]?.text ?? '')
    .some((mention) => texts.has(mention.text) || (mention.matches && isExpected(answer)))
}
