# How this game's afflictions are worded, before and since the remaster. See docs/pasting.md.
pasting:
  foundry:
    heading: "{name} ({traits})"
    traits: system.traits.value
    rank: [system.level.value, system.details.level.value]
    creatures: [npc, hazard]

  phrases:
    # Headings, as a creature's entry, an item's or a website has them.
    opening: |
      <name: {title} [\( {word} [rank | level] \) &\(]> [\. | :] {traits} [{rank}]
      <name: {title-on-a-line}> (; | : | \. | \, | - | —) &{keyword}
      <name: {title}> {rank} {bare-traits}
      <name: {title}> (&{line-start} | &{keyword}) {bare-traits}
      <name: {word} (!{line-start} !{keyword} {word})*> ({traits} | &{line-start} &{keyword})
    title: |
      {title-word} ([{small-word} [the]] !{line-start} {title-word} | {title-word} &{more-title})*
    more-title: |
      {title-word}* (\( | {rank})
    title-word: |
      !{rank} !{keyword} {capitalised}
    heading: |
      <name=within: {title-on-a-line}> &(\( (!{shape} {word} ,)* {shape}) {traits} [{rank}]
      <name: {title-on-a-line}> !{line-start} &(disease | curse | item | hazard) {rank}
        &{capitalised} {bare-traits}
    title-on-a-line: |
      {title-word} (!{line-start} [{small-word} [the]] {title-word})*
    rank: |
      <level: (item | level | hazard | affliction | <trait: {shape}>) <number: [-] {number}>>
        !(round | rounds | \( | poison damage)
    shape: poison | disease | curse
    traits: |
      \( ({trait} , | <aside: {word}> ,)* \)
    trait: |
      <trait: {shape} | virulent | contact | ingested | inhaled | injury | death | emotion | fear
        | mental | sleep | incapacitation>
    bare-traits: |
      (&{capitalised} ({trait} | <aside: {other-trait}>) , &({capitalised} | $))*
    other-trait: |
      alchemical | consumable | uncommon | rare | unique | magical | divine | arcane | occult |
        primal
      drug | necromancy | enchantment | transmutation | void | negative | evil | unholy
      mechanical | trap | environmental | haunt | complex
    # Where no trait gives its shape, its own words may.
    called: |
      <hint=curse: (this | the) curse> | <hint=disease: (this | the) disease>
      <hint=poison: (this | the) (poison !damage | venom | toxin) | &{capitalised} (venom | toxin)>

    # Fields.
    bare-check: |
      [save [:]] ({dc} {save} | {save} {dc}) [save]
        &([; | \, | \.] (stage 1 | onset | maximum duration))
    keyword: |
      saving throw [:] ({dc} | {save} | basic | \( | see)
      {stage}
      {bare-check}
      onset [:] {time}
      (maximum | max [.]) duration [:] {time}
    label: |
      {keyword}
      {degree}
      &{capitalised} (craft requirements | activate [:] {actions} {activity} | effect :
        {capitalised})
      {heading}
    degree: |
      &{capitalised} [critical] (success | failure) [:] &({capitalised} | {amount})
    # A label after one of these is only a mention of it.
    mention: |
      as | at | to | of | from | in | on | the | its | their | after | before | reach | reaches
      below | above | past | than | survive | survives | during | until | enters | a | this | that
    stage: |
      stage <number: {number}> !(of | \) | \, | is | or | and | \. ) [:]
    interval: |
      \( <lasts: {time}> \)
      \( <unread: (!\) !; {word})*> ; <lasts: {time}> \)
    goes-on: and | plus
    field: |
      {heading}
      &(___ critical) {by-degrees}
      &(___ basic) {dealing} <unless: {basic-damage} [{dealt-to}] \. {attempts} {basic-save}>
        [against (the | this) damage] &(\. | $)
      <check: saving throw [:] ({dc} [{basic}] [{save}] | [{basic}] {save} [, {dc}])>
        [save | saving throw | check] [<aside: (against | with | using | vs [.]) (your | its | the)
        (spell | class) [or (spell | class)] dc>]
      <check: saving throw [:] &see> <unread: (!{label} {word})*>
      <check: {bare-check}>
      <check: {dc} {save}> &{capitalised} !(___ saving throw {dc})
      <onset: onset [:] <lasts: {time}>> &{field-end}
      <duration: (maximum | max [.]) duration [:] <lasts: {time}>> &{field-end}
      {rank} &{field-end}
      &{capitalised} (traits | trait) [:] &{capitalised} ({trait} | <aside: {word}>)
        (\, ({trait} | <aside: {word}>) | !{line-start} {trait})* &({field-end})
      <aside: activate [:] {actions} {activity}>
      <aside: (price | cost) [:] {word} [\, {word}] (gp | sp | cp)>
      <aside: usage [:] held in {count} (hands | hand)>
      <aside: bulk [:] (l | {number} | - | —)>
      <aside: source ___ (pg | page | p) [.] {word} [. {number}]>
      <aside: frequency once per {unit}>
      <aside: craft requirements (!\. !{label} ({word} | \, | ; | : | \( | \)))*>
      <aside: &{capitalised} access [:] &{capitalised} {word} (!{line-start} !{label} {word})*>
      <aside: effect : {title-on-a-line} [\( stage {number} \)]>
    # A save that is followed by a paragraph for each degree of success.
    by-degrees: |
      {attempts} <check: {dc} {save} [save | saving throw] <by-degree:>> &{then-degrees}
      {dealing} <unless: {basic-damage} [{dealt-to}] (\. {attempts} | \( | , with a)
        <check: {dc} {save} <scaled: save | saving throw> <by-degree:>>> [\)] &{then-degrees}
        &(___ half damage) &(___ full damage) &(___ double damage)
    then-degrees: "[.] {degree}"
    attempts: |
      <aside: (!{must-attempt} !{limit} !{dice} !{valued} !{unvalued} ({word} | \,))*>
        {must-attempt}
    must-attempt: |
      (must (attempt | make | succeed at) | attempts | attempt) (a | an)
    field-end: |
      ; | \. | \, | \( | $ | {capitalised} | {keyword}
    dc: |
      dc <dc: {number}>
    save: |
      <stat=fortitude: fortitude | fort> | <stat=reflex: reflex> | <stat=will: will>
    basic: "<scaled: basic>"
    basic-save: |
      <check: ({dc} {basic} {save} | {basic} {dc} {save}) [save | saving throw]>
      <check: {basic} {save} [save | saving throw] [\( {dc} \) | , {dc}]>
    basic-damage: |
      <scaled-damage: {damage} ({more-damage})*>
    dealing: |
      <aside: (!{dealt} !{limit} !{damage} !{dice} !{valued} !{unvalued}
        ({word} | \, | \[ | \]))*> [{dealt}]
    dealt: deals | deal | dealing | takes | take | taking
    limit: if | unless | while | until | dc | additional | extra
    dealt-to: |
      <aside: to (!with !{limit} !{dice} !{valued} !{unvalued} !basic {word})*>
    actions: |
      [{number} [or {number}] | a | d | t | \[ {word} \] | ◆*
        | (single | one | two | three) (action
        | actions)]
    activity: |
      interact [\( ({word} ,)* \)]
      \( ({word} ,)* \)

    # What a stage does.
    subject: |
      (the | a) [affected | afflicted | infected] (victim | target | creature | host | character)
      victim | target | creature | you're | you | it | they
    resumes: "!$"
    effect: |
      [{subject}] [also] {plain-effect} [<known: \( [the] remaining duration \)>]
      but [{subject}] [also] &{becomes} {plain-effect}
      (inflicting | causing | leaving {subject} | making {subject}) {condition} [{for}]
    takes: takes | take | suffers | suffer
    maimed: |
      <what: blinded | deafened | paralyzed | petrified>
      <what=blinded: blind> | <what=deafened: deaf> | <what=petrified: turned to stone>
    becomes: is | are | becomes | become | falls | fall | gains | gain
    plain-effect: |
      <same-as: {as-stage} , (but | except) (also | with an additional) <list: ___>>
      <same-as: {as-stage} , (but | except) [with] <changes: !{reaches-back} !{restricts}
        !(not | no | without) ___>>
      <same-as: {as-stage} with &({condition} | {damage}) <changes: ___>>
      <same-as: {as-stage}>
      <known: {unaffected}>
      [takes | take] (<as-scaled=success: half damage> | <as-scaled=failure: full damage>
        | <as-scaled=bad-failure: double damage>)
      <known: [carrier [with]] (no [ill | adverse] (effects | effect) | no symptoms) | carrier
        | asymptomatic>
      [{becomes}] <effect=for-good: {maimed} permanently | permanently {maimed}>
      [{takes}] [an additional] {persistent} [{period}]
      [{takes}] {damage} ({more-damage})* [{period} | per <every: {unit}>]
      [{its}] <effect=untyped-penalty: <what=speeds: speeds | speed> (is | are) reduced by {size}>
      <effect=kept: {lasting-conditions} {cannot} be (reduced | removed)> [{for}]
      (increase | increases) [{its}] <effect=worse: {worsening} [condition] [value] by
        <amount: {number}>>
      [{its}] <effect=worse: {worsening} [condition] [value] (increases | is increased) by
        <amount: {number}>>
      (gains | gain | has | have) the {condition} condition [{for}]
      [{becomes}] [also] {condition} [{for}]
        [<aside: (as | with) (!{mechanical} !{joint} !{restricts} !{reaches-back} {word})* &({joint}
        | $)>]
      <effect=death: dead | [instant] death | dies | die | is dead>
      <effect=recovery: \( [the] ({shape} | affliction) ends \) | the ({shape} | affliction) ends>
      [gains | gain] <effect=temp-hp: {amount} temporary (hit points | hit point | hp)>
      [has | have | gains | gain] <effect=fast-healing: fast healing <amount: {number}>>
      <effect=immune: ([{becomes}] immune | [{becomes} | has | have] immunity) to {warded}
        (, [and] {warded})*> !({joint} {unvalued})
      <effect=thin-blood: the [flat check] dc to (recover from | end | stop) persistent bleed
        [damage] (is increased | increases) by <amount: {number}>>
      [takes | take | gains | gain] [a | an] {modifier}
      [has | have | gains | gain] {defence}
      <effect=half-healing: (regains | regain) [only] half as many (hit points | hp) [as normal]
        from [all] healing [effects] | [all] healing [received] is halved>
      <effect=no-healing: gains no benefit from healing | {cannot} (regain hit points | be healed)>
      <effect=no-reactions: {cannot} (take | use) reactions> [{for}]
      <effect=no-allies: ({cannot} | doesn't) treat any (creature | creatures) as [an | its | their]
        (ally | allies) | (treats | treat) no (one | creature | creatures) as [an] (ally | allies)>
      <effect=no-waking: {cannot} (awaken | wake [up] | be (awakened | woken [up]))
        [by any means] [as long as they remain at this stage]>
      <effect=no-speech: {cannot} speak | [{becomes}] mute> [{for}]
      <effect=kept-at: {cannot} reduce [its | your | the] {lasting-condition} [condition] value
        below <amount: {number}>>
      <effect=kept: {cannot} {lessen} {lasting-conditions}> [{for}]
    # Immunity to poison, or to mental effects, is more than immunity to the damage.
    warded: |
      {damage-type} damage | !(poison | mental) {damage-type}
    its: its | their | your | the [target's | victim's | creature's]
    worsening: "<what: doomed | drained | frightened | sickened | wounded>"
    as-stage: |
      (as | same as) [per] stage <number: {number}>
      as [a] failure
    unaffected: |
      [is | are] unaffected | (takes | take) no damage | no effect
    for: |
      for <lasts: {time}>
      until the end of (its | their | your) next <lasts=turn-end: turn>
    cannot: can't | cannot | can not | [is] unable to
    damage: |
      <effect=damage: {amount} [points of] ({damage-type} [damage] | [untyped] damage)>
    more-damage: |
      (and | plus | +) {damage}
    persistent: |
      <effect=persistent: {amount} (persistent {damage-type} | [persistent] <what: bleed>) [damage]>
    damage-type: |
      <what: poison> | <what=void: negative> | <what=vitality: positive>
      <what: acid | bludgeoning | cold | electricity | fire | force | mental | piercing | slashing |
        bleed
        | sonic | spirit | vitality | void>
    condition: |
      <effect=condition: <what: {valued}> <amount: {number}>>
      <effect=condition: <what=unconscious: unconscious | asleep>> <effect=no-stirring:
        {unstirring}>
      <effect=condition: <what=fleeing: fleeing> <aside: [from] the (poison cloud | cloud |
        source)>>
      <effect=condition: <what: {unvalued}> [1]> [&(by | from) <aside: (by | from) {word}
        (!{joint} !{restricts} !{reaches-back} {word})*>]
      <effect=condition: <what=off-guard: flat-footed>>
      <effect=condition: <what=unconscious: asleep>>
      <effect=condition: <what=prone: knocked prone>>
      <effect=condition: <what=confused: confusion> | <what=paralyzed: paralysis>
        | <what=blinded: blind | blindness> | <what=deafened: deaf | deafness>
        | <what=fatigued: fatigue> | <what=unconscious: unconsciousness>
        | <what=petrified: turned to stone>>
    unstirring: |
      with no perception check to wake [up]
      \( no perception check to wake [up] \)
    valued: |
      clumsy | doomed | drained | enfeebled | frightened | sickened | slowed | stunned | stupefied
      wounded
    unvalued: |
      blinded | concealed | confused | controlled | dazzled | deafened | encumbered | fascinated
      fatigued | fleeing | grabbed | immobilized | invisible | off-guard | paralyzed | petrified
      prone | quickened | restrained | unconscious
    modifier: |
      <effect=status-penalty: [-] {size} status penalty {rolls}>
      <effect=circumstance-penalty: [-] {size} circumstance penalty {rolls}>
      <effect=item-penalty: [-] {size} item penalty {rolls}>
      <effect=untyped-penalty: [-] {size} penalty {rolls}>
      <effect=status-bonus: + {size} status bonus {rolls}>
      <effect=circumstance-bonus: + {size} circumstance bonus {rolls}>
      <effect=item-bonus: + {size} item bonus {rolls}>
    size: "<amount: {number}> [[-] (foot | feet)]"
    rolls: |
      (to | on) {roll} (, [and] {roll})*
    roll: |
      [all | its | their | your] {one-roll}
    one-roll: |
      <what=speeds: [movement] (speeds | speed)>
      <what=save and fear: {saves} against fear [effects]>
      <what=save and mental: {saves} against mental effects>
      <what=save and emotion: {saves} against emotion [effects]>
      <what=save and poison: {saves} against (poisons | poison) [effects]>
      <what=save and disease: {saves} against (diseases | disease) [effects]>
      <what=save: {saves}>
      <what=statistic: checks and dcs>
      <what=armor-class: ac | armor class>
      <what=attack: attack rolls | attacks | weapon and unarmed attack rolls>
      <what=perception and sight: (visual | sight-based | vision-based) perception [checks]>
      <what=perception and hearing: (auditory | hearing-based) perception [checks]>
      <what=skill: skill checks>
      <what: fortitude | reflex | will> [{saves}]
      <what: perception | initiative | acrobatics | arcana | athletics | crafting | deception
        | diplomacy | intimidation | medicine | nature | occultism | performance | religion |
        society
        | stealth | survival | thievery> [checks | rolls]
    saves: saving throws | saves
    defence: |
      <effect=weakness: weakness {against-damage}>
      <effect=resistance: resistance {against-damage}>
    against-damage: |
      <amount: {number}> to {harm} (, [and] {harm})* [damage]
      to {harm} (, [and] {harm})* [damage] <amount: {number}>
      {harm} <amount: {number}>
    harm: |
      {damage-type} | <what: physical>
    # After any of these in a piece that is unread, the rest of the list may depend on it.
    governs: |
      if | when | whenever | unless | or | either | following | : | while | until | must | instead
      immune | immunity | against | from | treats | treat | ignores | random | otherwise | but |
        then
      {valued} | {unvalued} | each time | transforms | becomes a | rises

    # What is said of the affliction as a whole.
    sentence: |
      critical success [:] <degree=best: [{subject}] <known: {unaffected}>> $
      success [:] <degree=success: ___>
      failure [:] <degree=failure: ___>
      critical failure [:] <degree=bad-failure: ___>
      (a | any | each) (creature | target) that fails [(the | its | this) save] [also]
        <besides: &(takes | is | becomes | falls) ___>
      {attempts} {basic-save} [: | ; | \, | for | against | or take] [{basic-damage}] $
      <aside: !{subject} !(once | when | after) {plain-words} (is | are) immune to
        (!(for | being | further | additional | {number}) !{limit} !{valued} !{unvalued} {word})*> $
      <aside: !{subject} !(once | when | after) {plain-words} are immune> $
      this [{shape} | affliction | venom] (is [an] {marked} [effect] | has the {marked} trait) $
      <aside: (!{mechanical} !affects {word})* (affects only | only affects)
        (!{limit} !{dice} !{valued} !{unvalued} {word})*> $
      <occasion: {plain-words} (is | are) exposed to {plain-words}> $
      {dealing} <unless: {basic-damage} [{dealt-to}] ,
        (\( {basic-save} \) | [with] [a] {basic-save})> $
      {dealing} <unless: {basic-damage} [{dealt-to}] (\( {basic-save} \) | , with a {basic-save})>
        , (and | plus) <unread: ___>
      {basic-save} [: | ; | \, | for | against] [{basic-damage}] $
      {dealing} {basic-damage} [{dealt-to}] $
      <throughout: <effect=kept: {sufferer} {cannot} {lessen} {lasting-conditions} [{from-it}]
        {while-it-lasts}>>
      <throughout: <effect=kept: {lasting-conditions} [{from-it}] ({cannot} be (reduced | removed
        | healed | ended | cured | recovered from) | (doesn't | don't)
        (improve on (its | their) own | go away | decrease | end))
        {while-it-lasts}>>
      <throughout: <effect=kept: (rest | resting) (doesn't | does not) (decrease | reduce)
        {lasting-conditions} {from-it}>>
      <throughout: <effect=kept: if you have {its-name} , you {cannot} {lessen} {lasting-conditions}
        while (affected | infected | afflicted)>>
      <throughout: <effect=kept-bleeding: the [persistent] bleed [damage] [{from-it}] {cannot} be
        (staunched | stanched | stopped | ended) {while-it-lasts}>>
      <throughout: <effect=no-allies: (a | the) (creature | target | victim) (affected | afflicted)
        by {its-name} {cannot} treat any creature as (an | its | their) ally>>
      <throughout: <effect=easing-drain: any drained value from this ({shape} | venom) is reduced by
        1 (every | each) hour>>
      <throughout: <effect=unhealing-harm: ({sufferer} {cannot} heal [the] damage [it takes]
        {from-it} | [the] damage {from-it} {cannot} be healed) {while-it-lasts}>>
      <afterwards: <effect=lifted: ({lasting-conditions} {from-it} | (!{lasting-condition} {word})*
        {lasting-conditions}) ends when the ({shape} ends | (poison's | disease's) [other] effects
        (do | end))>>
      <throughout: <effect=one-dose: further exposure to (!does !doesn't {word})* (does not |
        doesn't)
        require {sufferer} to attempt (further | additional) {saves} [; only failing (a | an) saving
        throw
        against (the | an) [ongoing | current] exposure can (advance | progress) its stage]>>
      <throughout: <effect=kept: [the] [target's | victim's] {lasting-conditions} doesn't
        [automatically] decrease [at the end of (their | its) (next turn | turn)] {while-it-lasts}>>
    marked: "<trait: virulent | incapacitation>"
    plain-words: |
      (!(is | are) !{limit} !{dice} !{valued} !{unvalued} !{cannot} !(damage | must | also | save)
        ({word} | \,))*
    sufferer: |
      (an | a | the) [affected | afflicted | infected] (victim | target | creature | character) |
        you
    lessen: |
      recover from | reduce | remove | end
    lasting-conditions: |
      [the | its | their | your | any] [poison's | disease's | curse's | venom's]
        {lasting-condition}
        (, [and | or] ({lasting-condition} | unconscious))* [conditions | condition] [value]
    lasting-condition: |
      <what: doomed | drained | fatigued | frightened | sickened | wounded>
      <what=fatigued: fatigue>
    from-it: |
      (from | caused by | imposed by | inflicted by | gained from) {its-name}
    its-name: |
      (!while !until !{cannot} !doesn't !don't !is !lasts !ends !except !and !or !unless {word})*
    while-it-lasts: |
      (while | as long as) [it's | it is | they're | you're | they are | {sufferer} is]
        (infected | affected | afflicted | diseased | poisoned | cursed)
        [(by | with) {its-name}]
      (while | as long as) (you have | it has | {sufferer} has) [the | this]
        !(a | an | any | no | at | less | fewer | more | {number} | {valued} | {unvalued}) {its-name}
      (while | as long as) (the | this) ({shape} | affliction | venom) (lasts | persists)
      until (the | this) ({shape} | affliction | venom)
        (ends | is (cured | removed) | has run its course)
      until (it is | it's | {its-name} is) (cured | removed)
      until (it has been | it is) cured of the {shape}
      until {sufferer} recovers from {its-name}
      until the (poison's effects end | {shape} ends)
    # A sentence with none of these is only a description.
    mechanical: |
      {number} | {dice} | {valued} | {unvalued} | {cannot} | {saves} | saving throw | save | dc
      damage | hit points | immune | penalty | bonus | must | if | unless | only | until | while
      you | your | creature | target | targets | trait
      condition | check | checks | stage | cured | healed | dies | die | killed | round | rounds
      no effect | onset | duration | curse | counteract | action | actions | days | hours
      whenever | characters | character | anyone | doesn't | don't
      affected | afflicted | infected | contagious | virulent | incapacitation | addiction | gm
    telling: "{dice}"
    another-check: "{keyword}"
