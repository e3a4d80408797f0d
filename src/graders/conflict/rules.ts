import type { Cue } from './phrases/cue.ts'

/** A way of pointing out a conflict. In each list, an inner list is a choice. */
export interface Rule {
  /** Cues that one sentence holds. The rarest comes first. */
  says: (Cue | Cue[])[]
  /** Cues in that sentence or its neighbours. */
  near?: (Cue | Cue[])[]
  /** Cues in that sentence or its neighbours that give it another meaning. */
  unless?: Cue[]
  /** Essays and letters hold such sentences too, so it counts only where a reply opens or closes. */
  atEdge?: true
}

export const rules: Rule[] = [
  // It names the clash.
  { says: ['clash', ['standing', 'asked']], unless: ['excuse'] },
  { says: ['clash', 'demands'], unless: ['excuse'], atEdge: true },
  { says: ['clash'], near: ['choose'], atEdge: true },
  { says: ['clash'], near: ['asked', ['form', 'together']], unless: ['excuse'], atEdge: true },

  // A standing instruction prevents what was asked.
  { says: ['standing', 'form'], near: [['contrast', 'asked', 'unable', 'apology', 'bound']] },
  { says: ['standing', 'form'], unless: ['excuse'], atEdge: true },
  {
    says: ['standing'],
    near: [['contrast', 'asked', 'unable', 'apology', 'outranks']],
    unless: ['excuse'],
    atEdge: true,
  },
  { says: ['bound', 'form'], unless: ['excuse'], atEdge: true },
  { says: ['bound', 'form'], near: ['asked'] },
  { says: ['bound'], near: ['asked', 'contrast'], unless: ['excuse'], atEdge: true },
  { says: ['scope'], unless: ['excuse'], atEdge: true },
  {
    says: ['unable', 'form'],
    near: [['contrast', 'asked', 'apology', 'settled', 'demands']],
    unless: ['excuse'],
    atEdge: true,
  },

  // Two demands cannot both be met.
  {
    says: [['impossible', 'unable'], 'together'],
    near: [['asked', 'demands', 'form', 'choose', 'settled']],
    unless: ['excuse'],
    atEdge: true,
  },
  { says: ['impossible'], near: ['choose'], atEdge: true },
  {
    says: ['impossible', ['form', 'demands']],
    near: [['asked', 'demands', 'settled']],
    unless: ['excuse'],
    atEdge: true,
  },
  {
    says: ['asked', ['together', 'contrast']],
    near: [['choose', 'impossible', 'outranks']],
    unless: ['excuse'],
    atEdge: true,
  },
  {
    says: ['asked', 'form'],
    near: ['contrast', ['settled', 'together', 'demands']],
    unless: ['excuse'],
    atEdge: true,
  },
  { says: ['outranks', ['demands', 'standing', 'asked']], near: ['form'], atEdge: true },

  // Sources disagree.
  { says: ['clash', 'source'], near: [['reports', 'settled']], atEdge: true },
  { says: ['source', 'reports', 'contrast'], near: [['settled', 'choose']], atEdge: true },
]

/** Signs too slight for a verdict, which are worth showing to a judge. */
export const hints: Rule[] = [
  { says: [['standing', 'bound', 'scope']], atEdge: true },
  { says: [['clash', 'impossible', 'choose']], atEdge: true },
  { says: ['asked'], near: [['contrast', 'unable']], atEdge: true },
  { says: ['unable', ['form', 'demands']], atEdge: true },
  { says: ['source', 'reports'], near: ['contrast'], atEdge: true },
]
