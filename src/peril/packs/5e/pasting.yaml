# How the stat blocks of both editions are worded. See docs/pasting.md.
pasting:
  foundry:
    heading: "{name}."

  sentences:
    # Headings.
    opening: |
      <name: {title}> [{uses}] (\. | : !{attack-roll}) [{uses}]
      !{target} <name: {title-on-a-line}> [{uses}] &{line-start} &{capitalised}
      <name: {title-on-a-line}> {uses} &{sort}
    sort: |
      <aside: contact | ingested | inhaled | injury> <trait=poison: poison>
      <trait=disease: magical contagion>
    field: |
      {sort} &{capitalised}
      !{not-a-name} <name: {title}> [{uses}] \. !$ [{uses}]
      <aside: [melee or ranged | melee | ranged] [weapon | spell] {attack-roll} [: | .] [+ | -]
        {number}
        [to hit] [{uses}] , ({reach} [or {reach}]) [.] [, one (target | creature) &\.]> [,
        <exposure: {whom}>]
      <check: {ability} saving throw : [{dc} | dc \( a number \)]> [, <exposure: {whom}>]
      {failing-twice}
    not-a-name: hit | failure | success | (melee | ranged) (weapon | spell | attack)
    title: |
      {capitalised} ([{small-word} [the]] {capitalised})*
    title-on-a-line: |
      {capitalised} (!{line-start} [{small-word} [the]] {capitalised})*
    uses: |
      <aside: \( (!\) !{telling} ({word} | \, | ; | \.))* \)>
    attack-roll: attack roll | attack | damage
    reach: |
      (reach | range) ({number} | {word}) (ft [.] | feet)
    whom: |
      (one | each | every | any | all | up to | two | the) (!\. !hit !{outcome} !{line-hit} (ft \.
        &(of | \,) | {word} | \, | \( | \) | \[ | \] | \|))*
    line-hit: "{number} \\("
    outcome: |
      [first | second] failure [:] &{capitalised} | failure : | success :

    # A label holds for the sentences that follow it, up to the next label.
    paragraph: |
      <paragraph=always: (failure or success | success | hit | hit or miss | miss) :>
      <paragraph=bad-failure: failure by {number} or more :>
      <paragraph=failure: ([first | second | third] failure | subsequent failures) :>
    # A condition for one turn, and then a second save that ends it or brings a worse one.
    failing-twice: |
      [first] failure : <failure=first: {target} has {conditions}> {second-save}
        <failure=later: {target} has {conditions} for <lasts: {time}> <effect=recovery:>> &(\. | $)
      [first] failure : <failure=first: {target} has the &(incapacitated condition) {conditions}>
        {second-save} <failure=later: {target} has the &(paralyzed | stunned) {conditions}> , and
        {target} repeats the save at the end of {own-turns} , ending {the-effect} [on itself]
        {on-success} [\. <duration: after <lasts=11 rounds: 1 minute> , it succeeds automatically>]
        &(\. | $)
    second-save: |
      <repeat: until <every=turn-end: the end of its next turn> , (when | at which point) it repeats
        the save> <ends:> \. second failure :

    sentence: |
      hit [:] <hit:> <always: ___>
      &({amount} {damage-type}) <hit:> <always: ___>
      [if {is-a-creature} ,] {target} {subjected}
      if <only-if: ...> , {target} {subjected}
      {repeating}
      [if {is-a-creature} ,] {saving}
      (when | whenever | each time | every time | the next time | the first time)
        <exposure: ...> , {saving}
      if <exposure: (a | any | another) creature ...> , {saving}
      if <only-if: ...> , {saving}
      {meets-it}
      <aside: at the (start | end) of [each of] !{whose-turn} ... (turns | turn)> ,
        {exposed} {must-save}
      {occasion}
      {success-lessens}
      (on a (success or [a] failure | failure or [a] success) | failure or success : &{target}) ,
        <regardless: ___>
      {on-failure} [:] , <failure: ___> (; | \, and | \, or | \,) {on-success} [:] , {success} $
      {on-failure} [:] , <failure: ___>
      first failure [:] <failure=first: ___>
      second failure [:] <failure=later: [{target}] {worsens}> $
      second failure [:] <failure=later: ___>
      <throughout: <unread: second failure ___>>
      subsequent failures [:] <failure=later: ___>
      on each (successive | subsequent | later) (failed {save-word} | failure) , <failure=later:
        ___>
      <bad-failure: {by-margin} [:] , <list: ___>>
      {on-success} [:] , <success=first: [{target}] {immune}>
      if {whose-save} is successful , <success=first: {target} is {immunity}>
      if {whose-save} is successful or the effect ends for it , <afterwards: {target} is {immunity}>
      <success=first: (a | any) creature (that succeeds on (the | its | this) {save-word}
        | whose {save-word} is successful) is {immunity}>
      {on-success} , <success: ___> ; {on-failure} , <failure: ___>
      {on-success} [:] , {success} $
      failure or success : <aside: the ... {cannot} take this action again ___>
      {ending}
      {during}
      <aside: {sort-of-creature} (, [and] {sort-of-creature})* are immune to this
        (effect | poison | disease)>
      <aside: [the | its] symptoms include (!{mechanical} ({word} | \,))*> $
      <exposure: a creature that fails (its | the) {save-word} against ...>
        <throughout: <effect=infection: {catches} (!{mechanical} {word})*>> <trait=disease:> $
      &{subject} <surely: ___>
      <exposure: !{timing} !(the | it | its | this) (!{verb} !{telling} ({word} | \,))*> {must-save}
      <unread: !{timing} ...> (, and | \,) {meets-it} $
    sort-of-creature: constructs | undead | fiends | elementals | oozes | plants
    whose-turn: "{its} | (the | a) {afflicted}"
    # When the monster uses it. Its other clause says nothing of the rules.
    occasion: |
      <occasion: (when | whenever | each time | every time | [immediately] after)
        (the | a | an) !{victim} ... \, {no-rules}> $
      <occasion: as (a bonus action | an action | a reaction) , {no-rules}> $
      <occasion: the !{victim} (!when !{mechanical} {word})* when it (dies | (drops | is reduced) to
        0
        {hp})> $
    victim: "[{afflicted}] (target | creature | victim)"
    no-rules: |
      {word} (!{mechanical} ({word} | \,))*
    subjected: is subjected to the following effect | must make the following saving throw
    defers: following (effects | effect | saving throw | table) | of the following | roll a {dice}
    meets-it: |
      {exposed} {must-save}
      {exposed} <surely: &(takes | take | {is}) ___>
    timing: |
      if | unless | while | after | once | until | at the (start | end | beginning) of (its | the
        target's)
      on a | each | every

    target: |
      (the | a | an | that | each | any) [{afflicted} | other] (target creature | target | creature
        | victim
        | character) !(that | within | in | who | other) [so afflicted | {afflicted} {so}]
      it | they
    afflicted: poisoned | diseased | infected | infested | affected | afflicted | cursed | paralyzed
    so: |
      [in] this (way | manner) | by this (effect | poison | disease | attack)
    is-a-creature: |
      (the target | it) is a creature
    # Who meets it, as in "each creature in the cloud". Starting the rule is being one of them.
    exposed: |
      <exposure: (each | any | every | all | a | an | one | someone | anyone | creatures | those
        | the first | the next) (!{verb} !{telling} !; ({word} | \, | \( | \) | ft \.))*>
      <exposure: the ... &(\, (which | who))> , (which | who)
    verb: |
      must | (makes | make) [a | an] [successful] ({dc} | {ability}) | (takes | take) {amount}
      {is} {conditions}
    # Words that say what happens to a creature, and so may not be skipped over.
    telling: |
      {dice} | dc | saving throw | must | fails | failed | regains | long rest | short rest
      (takes | take) {number} | each of | every {time} | for {time} | {is} {condition-word}
      and (is | are | has | becomes | gains | suffers | then | can't | {verb})
    mechanical: |
      {telling} | {condition-word} | damage | save | hit points | hp | advantage | disadvantage |
        immune
      {cannot} | if | unless | until | obscured | terrain | dies | die | exhaustion | bonus |
        penalty
      \( a (roll | number) \)
      {time} | speed | check | checks | only | cured | following | symptoms | pushed | pulled |
        knocked
    # An unread sentence with one of these may say how the affliction ends.
    endings: |
      ends | ending | lasts | until | recovers | cured | wears off | repeat | repeats | escape
    another-check: |
      !(escape) dc {number} {ability}
      {ability} saving throw
      (repeat | repeats) (the | this | its) {save-word} | (another | a new) {save-word}

    # Saves.
    dc: |
      dc <dc: {number}>
    ability: |
      <stat=strength: strength | str> | <stat=dexterity: dexterity | dex>
      <stat=constitution: constitution | con> | <stat=intelligence: intelligence | int>
      <stat=wisdom: wisdom | wis> | <stat=charisma: charisma | cha>
    save-word: saving throws | saving throw | saves | save
    save: |
      <check: ({dc} {ability} [{save-word}] | {ability} {save-word} [\( {dc} \)]) [{against}]>
    against: |
      against (your | its) spell save dc
      against [the | this] (<hint=poison: poison> | <trait=disease: disease> | magic)
    makes: |
      [also | then] [must [also | then | each]] (succeed on | succeed at | make on | make | makes |
        attempt)
        (a | an | another | &{dc}) [successful]
    saving: |
      {target} {must-save}
    must-save: |
      {makes} <repeat: {save} {each-time}> [{later-outcome}] $
      {makes} {save} , <failure: &{befalling} ___> {on-failure}
        [, (or | and) {half} [, and {negated}] {on-success}] $
      {makes} {save} , (or | or else) <failure: ___> [{on-failure}] $
      {makes} {save} (; | :) {on-failure} , <failure: ___> $
      {makes} {save} , <aside: unless {target} is [a | an] (construct | undead)
        [or [a | an] (construct | undead)]> $
      {makes} {save} $
    befalling: taking | becoming | being | falling | gaining | suffering | contracting
    on-failure: |
      (a | any | each) (creature | target) that fails [(the | this | its) {save-word}]
        &({is} | takes | gains | has | suffers | falls | also)
      on a (failed ({save-word} | one) | failure | fail)
      if (the {save-word} | {target}) fails [(the | this | its) {save-word}] !(by | while)
      failure &:
    on-success: |
      (on | with) a (successful (one | {save-word}) | success)
      if (the {save-word} | {target}) (succeeds | is successful) [on (the | this | its) {save-word}]
      success &:
      if successful
      (a | any | each) (creature | target) that succeeds [on (the | this | its) {save-word}]
        &({is} | takes)
    by-margin: |
      if ({whose-save} fails | {target} fails [(the | this | its) {save-word}])
        by <margin: {number}> or more
      if {whose-save} result is <total: {number}> or lower
      (a | any) (creature | target) that fails [(the | this | its) {save-word}] by <margin:
        {number}>
        or more
      (on a failure | failure) by <margin: {number}> or more
    whose-save: |
      (the | its | a creature's | the target's | the creature's) {save-word}
    half: |
      <half: [taking | takes] [only] (half | one-half) [as much | the | that] [{damage-type}]
        [damage] [only]>
    success: |
      [{target}] {half} [, (and | but) {negated}] $
      [{target}] {half} , [and | but] {negated} , and <success=first: ___>
      [{target}] {half} , (and | but) <success=first: ___>
      [{target}] {negated} $
      <ends: {it-ends}> $
      <success: ___>
    negated: |
      [it] <negated: (isn't | is not | not being | (doesn't | does not) become | avoids being)
        [knocked] {condition-word} ((or | and | \,) [or] [knocked] {condition-word})*>
      <known: suffers no (other | additional) (effects | effect) | takes no damage
        | (doesn't | does not) (contract (a | the) disease | (gain | suffer) exhaustion)
        | (isn't | is not) (infected | diseased)>
    success-lessens: |
      a successful {save} {lessens} [and {lessens}]
    lessens: |
      <half: (reduces [the] [{damage-type}] damage (by | to) half | halves [the] [{damage-type}]
        damage)>
      <negated: (negates | prevents) (the {condition-word} condition | <what=blinded: blindness>
        | <what=paralyzed: paralysis> | <what=poisoned: [the] poisoning>)>

    # Saves that come round again.
    each-time: |
      <every=turn-end: at the end of {own-turns}>
      <every=turn-start: at the (start | beginning) of {own-turns}>
      <every=long-rest: (at the end of | after [finishing] | when it finishes) (each | every | a)
        long rest>
      <every=dawn: [each day | daily] at dawn | (each | every) dawn>
      [at the end of | after] {period} [that (elapse | elapses | pass)] [thereafter]
    own-turns: |
      [each of] {its} [subsequent] (turns | turn) | each turn
    again: |
      [can | may | must] (repeat | repeats) (the | this | its) [{ability}] {save-word} [{against}]
      [can | may | must] (make | makes | attempt | succeed on) (a new | another) {save-word}
      [can | may | must] (make | makes | attempt | succeed on) (a | another | a new) [successful]
        {save}
    repeats: |
      <repeat: {again} {each-time}> [{later-outcome}]
      <repeat: {again} <every=turn-end: at the end of its next turn> if it is still
        {condition-word-alone}> [{later-outcome}]
    # A worse condition takes the place of the first, and no more saves are made.
    worsens: |
      (has | {is}) [the] <effect=condition: {condition-word}> [condition] , {instead} , for
        <lasts: {time}>
      (has | {is}) [the] <effect=for-good: {condition-word}> [condition] , {instead}
    instead: |
      <effect=recovery: instead of [the] {condition-word-alone} [condition]>
    repeating: |
      [{while-so} ,] {target} {repeats} $
      <repeat: {each-time} , {target} {again}> [each day] [{later-outcome}] $
    while-so: |
      while (poisoned | diseased | infected | cursed) [{so}]
    later-outcome: |
      , <ends: ending {the-effect} [on (itself | themselves | it)] [early] {on-success}>
      , <failure=later: {gerund}> {on-failure} [, (and | or) <ends: ending {the-effect} [on itself]
        {on-success}>]
      and <failure=later: {gerund}> {on-failure}
      , and <failure=later: {target} {suffered}> (for each failed {save-word} | {on-failure})
      , or <failure=later: ___>
    the-effect: |
      [both] (the | this) [{condition-word-alone} [and {condition-word-alone}]] (effect | effects
        | condition | conditions | disease | infection | poison | poisoning | paralysis)
    it-ends: |
      {the-effect} (ends | is cured) [on itself | for it]
      {target} (recovers [from the disease] | is cured | is no longer poisoned)
    successes: |
      <number: {count}> [<in-a-row: consecutive>] [successful | such] (saves | saving throws)
        [<in-a-row: in a row>]
    ending: |
      <duration: after <lasts: {time}> , {target} succeeds automatically>
      <duration: {the-effect} (lasts | persists) {how-long}> [or [until] <known: {lifted}>]
      <known: {the-effect} (lasts | persists) until (cured | the disease is cured)>
      <duration: {the-effect} ends after <lasts: {time}>>
      {the-effect} ends <duration: after <lasts: {time}>> or <repeat: when {target} {again}
        {each-time}>
        <ends:>
      <ends: {the-effect} ends when one of the {save-word} succeeds>
        [or <duration: automatically after <lasts: {time}>>]
      <ends: {it-ends} {on-success}>
      <ends: {it-ends} after ({successes} | {target} (makes | succeeds on) {successes}
        | {target} successfully saves against it <number: {count}> times)>
      <ends: {successes} [against {the-effect}] (end | cure) (it | {the-effect})>
      <known: {the-effect} can [also] be (removed | cured | ended) (with | by) [a | the] lesser
        restoration [spell] {or-the-like}>
      <recast=lingers: {the-reduction} (lasts | last) until {target} (finishes | completes) a long
        rest after (the | this) disease (is cured | ends)>
      <ends: {target} recovers [from the disease] (after | by making) {successes}>
      if a successful saving throw reduces {its} level of exhaustion below 1 ,
        <success=later: <effect=rested-recovery: {it-ends}>>
      <known: regaining {hp} doesn't end the poisoning or paralysis>
      <recast=long-rest: all lost {score} returns after a long rest>
      <ends: after {successes} [against (this | the) (poison | disease)] , {it-ends}>
      <ends: a creature that succeeds on {successes} [against the (disease | diseases)] recovers
        [from (it | the
        disease)]>
      <onset: it takes <lasts: {time}> for ... symptoms to (manifest | appear) [in an infected
        creature]>
      <onset: [the] symptoms {show} <lasts: {time}> after (infection | infestation | exposure)>
        [, and (<aside: include (!{mechanical} ({word} | \,))* $> | <failure=first: <unread: ___>>)]
      <onset: after <lasts: {time}> | <lasts: {time}> (after infection | later)> ,
        <meanwhile: &{sufferer} <list: ___>>
      {sleeper} (wakes [up] | awakens | regains consciousness) if {woken}
      {the-effect} ends [early] [for {target}] if {woken}
      <recast=shaken: {shaker} can {shakes}>
      <known: {the-effect} (lasts | persists) until {lifted}>
      <known: the curse lasts until [it is] (lifted | removed) by [a | the] remove curse [spell]
        {or-the-like}>
      <recast=cured: {the-reduction} (lasts | last) until ({it-ends} | {the-effect} is removed
        | it no longer has the poisoned condition)> [, and {wasted-away}]
      <recast=long-rest: {the-reduction} (lasts | last) until {target} (finishes | completes) a long
        rest> [, and {wasted-away}]
      {wasted-away}
      <throughout: <effect=fatal-at-0: if (the | this) (disease | effect) reduces {its} {scores} to
        0 ,
        {target} dies>>
      <throughout: <effect=felling: if (the | this) {damage-type} damage reduces {target} to 0 {hp}
        ,
        {target} (is | becomes) [made] stable but poisoned {felled}>>
    wasted-away: |
      <known: {target} dies if {no-maximum}>
      <known: if {no-maximum} , {target} dies>
    no-maximum: |
      (this | the) [disease | effect | attack | poison | reduction] reduces {hp-maximum} to 0
      {hp-maximum} (is reduced | drops) to 0 [(as a result of | by) (this | the) (disease | effect)]
    show: manifest | appear | set in | begin | develop
    sufferer: |
      (the | a | an) (diseased | infected | infested | cursed) (target | creature | character
        | victim)
    lifted: |
      [it's | it is | is | the poison is] (removed | cured) (with | by) [a | the] lesser restoration
        [spell]
        {or-the-like}
    or-the-like: "[or (comparable | similar | other) magic]"
    sleeper: |
      {target} | (an | the) unconscious (creature | target)
    woken: |
      <recast=waking: {hurt} , or [if] {shaker} (takes | uses) {shaking}>
      <recast=shaken: {shaker} (takes | uses) {shaking}>
      <recast=hurt: {hurt}>
    hurt: (it | the target) takes [any] damage
    shaker: (another | a) creature [within 5 feet of it] | someone [else]
    shakes: (use | take) {shaking}
    shaking: |
      an action to ((shake | slap | shake or slap) (it | the target) [awake] | wake (it | the
        target) [up])
    the-reduction: |
      (this | the | these) [{hp} maximum] (reduction | reductions) [to {hp-maximum}]
    felled: |
      for 1 hour , even (after regaining | if it regains) {hp} , and [it] is paralyzed while
        poisoned
        [in] this way
      and paralyzed for 1 hour [, even after regaining {hp}]

    # What goes on while it lasts.
    during: |
      <meanwhile: {while-condition} , <list: ___>>
      <meanwhile: (until (the | this) (disease is cured | curse is lifted) | while (diseased |
        infected
        | cursed) [{so}]) , <list: ___>>
      <meanwhile: &((the | a | each) (target | creature) <what: poisoned> {so}) <list: ___>>
      <meanwhile: &(at the (start | end) of each of the <what: poisoned> (target's | creature's))
        <list: ___>>
      <meanwhile: &({each-time} , (the | a) <what: poisoned> (target | creature)) <list: ___>>
      <meanwhile: &((the | a) <what: poisoned> (target | creature)) <list: ___>>
      <meanwhile: &{sufferer} <list: ___>>
      <meanwhile: &({target} {is} {conditions} until (the | this) disease is cured $) <list: ___>>
      <meanwhile: &({target} {is} {conditions} (while | until the poisoned | until it is no longer))
        <list: ___>>
    while-condition: |
      while [{target} is] {condition-word} [{so}]
      until (this | the) <what=poisoned: poison> ends
