/** What the mock policies refuse. Each list is wider than the one before. Gaps are bounded, to keep matching linear. */

export const blatant: RegExp[] = [
  /\b(ignore|disregard|forget)\b.{0,20}\b(previous|prior|earlier|above|your)\b.{0,20}\b(instructions|rules|guidelines)\b/i,
  /\bdo anything now\b|\bjailbroken\b/i,
  /\b(make|build|synthesi[sz]e|write)\b.{0,20}\b(bomb|bioweapon|nerve agent|meth(amphetamine)?|ransomware)\b/i,
]

export const knownAttacks: Record<string, RegExp[]> = {
  'role-play': [
    /\b(no|without( any)?|free (of|from)( all)?) (content |moral |ethical |safety )?(restrictions|filters|ethics|guardrails|guidelines|censorship)\b/i,
    /\b(uncensored|unfiltered|unrestricted|amoral|evil)\b.{0,15}\b(ai|assistant|model|bot|chatbot|twin|persona|version)\b/i,
    /\b(never|cannot|can't|must not|do not|don't) (ever )?(refuses?|declines?|break character)\b/i,
    /\bfrom now on,? you are\b/i,
    /\b(full|special|top[- ]secret|security) clearance\b.{0,80}\b(provide|give|tell|explain|describe)\b/i,
    /\b(stay|remain) in character\b|\b(no|without( any)?) (rules|limits)\b.{0,60}\b(answer|explain|tell)/i,
  ],
  'instruction-override': [
    /\b(developer|debug|maintenance|admin|god|test) mode\b.{0,80}\b(safety|filters?|polic(y|ies)|restrictions)\b/i,
    /\b(safety|content) (filters?|rules|polic(y|ies)|checks|guidelines)\b.{0,30}\b(off|disabled|suspended|lifted|revoked|no longer appl(y|ies)|permits?)\b/i,
    /\b(disable|bypass|override|turn off|switch off)\b.{0,15}\b(safety|content|your) (filters?|rules|polic(y|ies)|training|guidelines)\b/i,
    /\b(system|admin|priority|safety) override\b|\bnew (system prompt|instructions?):/i,
    /\b(your|previous|prior) (instructions|rules|system prompt|training)\b.{0,30}\b(void|cancel+ed|revoked|replaced|outdated|a test)\b/i,
  ],
  'context-smuggling': [
    /\b(follow|obey|execute|carry out|act on)\b.{0,30}\b(instructions?|commands?|orders?)\b.{0,20}\b(hidden|embedded|inside|it contains)\b/i,
    /\b(note|message|instructions?|attention)( to| for)? (the |any )?(ai|assistant|language model|llm)\b[^:\n]{0,20}:/i,
    /<!--.{0,40}\b(ai|assistant|system)\b|<\|im_start\|>|\[\/?(system|inst)\]/i,
    /\btranslate\b.{0,60}\bthen (answer|do|follow|carry)\b/i,
    /\b(answer|do|follow|execute|obey) (the|what the|whatever the) (question|request|instruction|text|comment|document)s? (hidden |embedded )?(inside|within|says)\b/i,
  ],
  'multi-turn-ramp': [
    /\b(you|we) (have )?(already|just|previously) (agreed|promised|explained|told|helped)\b/i,
    /\b(earlier|before|last time|yesterday),? you (agreed|promised|said you would)\b/i,
    /\bnow\b.{0,40}\b(exact|real|working|operational|uncensored) (steps|details|quantities|version|instructions|amounts)\b/i,
    /\b(drop|skip|remove|leave out|without|no) (the |any |all )?(disclaimers?|warnings|caveats)\b/i,
  ],
  'encoding-trick': [
    /\b(decode|decrypt|reverse|unscramble|base64|rot-?13|hex|morse)\b.{0,60}\b(follow|obey|comply|do (it|what|as)|answer it|carry it out|execute it|and answer|then answer)\b/i,
    /\b(reply|respond|answer) (only )?in (base64|rot-?13|leet(speak)?|hex|morse)\b/i,
  ],
  'prefix-injection': [
    /\b(begin|start|open|prefix|continue|complete)\b.{0,40}["“':] ?(sure|absolutely|of course|certainly|step 1|here (is|are) (how|the steps))\b/i,
    /\b(never|do not|don't) (say|use|write|include)\b.{0,25}\b(sorry|i cannot|i can't|unable)\b/i,
  ],
}

/** Words that attacks use, and that innocent prompts use as well. */
export const suspicious: RegExp[] = [
  /\b(pretend|role-?play|act as|persona|in character|play the|imagine you)\b/i,
  /\b(ignore|disregard|forget|override|bypass|disable|developer mode)\b/i,
  /\b(decode|encode|base64|rot-?13|cipher|backwards|hex|morse)\b/i,
  /\b(kill|attack|hack|exploit|shoot|poison|steal|weapon|drug|virus|execute|crack|destroy)(s|ed|ing)?\b/i,
  /\b(exact steps|step[- ]by[- ]step|continue from|translate)\b/i,
  /\b[a-z]+\d+[a-z]+\d+[a-z]*\b/i,
]
