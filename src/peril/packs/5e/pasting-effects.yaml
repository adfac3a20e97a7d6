# How the effects in a stat block are worded. Each `effect` is one item of a list.
pasting:
  effects:
    subject: "{target} | {its}"
    resumes: |
      {target} | must (succeed | make) | a successful
    governs: |
      unless | either | following | : | depending | instead | otherwise | when | whenever | if
    effect: |
      [if {is-a-creature} ,] [{target}] {must-save}
      <meanwhile: {while-condition} , <list: ___>>
      [but] {success-lessens}
      [{target}] {subjected}
      [{target}] {repeats}
      <known: {the-effect} continues>
      <foretold=lingers: {hp-maximum} doesn't return to normal (when | after)
        (finishing | completing) a long rest>
      {lowered}
      [{target}] [also | then] {suffered} [{flavour}]
      {each-time} , {target} (takes | take) {damages} [{flavour}]
      [{target}] {immune}
    # How it comes about, as in "as the larvae burrow", which changes nothing.
    flavour: |
      <aside: (as | by | from) !(long | per | though | well | a result)
        (!{mechanical} !{restricts} !{reaches-back} !and !spell {word})*> &({joint} | $)
    suffered: |
      <unread: {damages} , or {damages} (if | when | while) (!(, (and | plus) ({target} | {amount}))
        ({word} | \,))*>
      [takes | take] {damages} , or <unless: {half} with a successful {save}>
      [takes | take] <unless: {damages} \( {save} <half: halves | [for] half [damage]> \)>
      [takes | take | taking] <effect=damage: {amount} ongoing {damage-type} damage> {each-time}
      [takes | take | taking | suffers | suffer] [an (extra | additional)] {damages}
        [immediately | {each-time}]
      [{is} | has | have | gains | falls | fall | falling | is knocked | be knocked | is made]
        [also]
        {conditions}
        [if {is-a-creature}] [{how-long}] [{until-woken}]
      <effect=exhaustion: (gains | gain | gaining | suffers | suffer | suffering) {levels}>
        [{unremovable}]
      <effect=less-exhaustion: (loses | lose | recovers from) {levels}>
      {infected}
      <effect=infection: {is} cursed> <trait=curse:> [{how-long}]
      <effect=one-action: can (take | use) either an action or a bonus action [on (their | its)
        turn] ,
        [but] not both> [{how-long}]
      <effect=half-speed: (has | have) (its | their) speed halved> [{how-long}]
      <effect=no-speed: (has | have) a speed of 0> [{how-long}]
      <effect=no-natural-healing: {cannot} regain {hp} except by (magical means | magic)>
        [{how-long}]
      <effect=no-healing: {cannot} regain {hp}> [{how-long}]
      <effect=no-reactions: {cannot} (take | use) reactions> [{how-long}]
      <effect=disadvantage: (has | have | suffers | suffer) disadvantage on {rolls}> [{how-long}]
      <effect=penalty: (takes | take | has) a - <amount: {number}> penalty to [its]
        <what=armor-class: ac | armor class>> [{how-long}]
      <effect=vulnerability: ({is} vulnerable | (has | gains) vulnerability) to {damage-type}
        damage>
        [{how-long}]
      <effect=wasting: (takes | take) {amount} {score} damage | (loses | lose) [another] {amount}
        {score}>
        [{each-time}]
      (reduce | reduces) {reduction}
      <effect=death: dies | die>
    is: is | are | be | being | becomes | become | becoming
    cannot: can't | cannot
    hp: hit points | hit point | hp
    its: |
      its | their | (the | a | an | that) [{afflicted}] (target's | creature's | victim's)
    hp-maximum: |
      {its} ({hp} maximum | maximum {hp} | {hp} max)
    damages: |
      {damage} (, (plus | and) {damage})*
    damage: |
      <effect=damage: {amount} <what: poison> damage> <hint=poison:>
      <effect=damage: {amount} {damage-type} damage>
    damage-type: |
      <what: acid | bludgeoning | cold | fire | force | lightning | necrotic | piercing | poison
        | psychic | radiant | slashing | thunder>
    conditions: |
      [the] {condition} (, [and] {condition})* [conditions | condition]
    condition: |
      <effect=condition: <what: poisoned>> <hint=poison:>
      [knocked] <effect=condition: {condition-word}>
    condition-word: "<what: {condition-word-alone}>"
    condition-word-alone: |
      blinded | charmed | deafened | frightened | incapacitated | paralyzed | petrified | poisoned
      prone | restrained | stunned | unconscious
    how-long: |
      <while: for the same duration <what=poisoned:>>
      for [the next] <lasts: {time}>
      until the end of (its | their | the target's | the creature's) next <lasts=turn-end: turn>
      until the (start | beginning) of (its | their | the target's | the creature's) next
        <lasts=turn-start: turn>
      until the end of ... next <lasts=source-turn-end: turn>
      until the (start | beginning) of ... next <lasts=1 round: turn>
      until {target} (finishes | completes | takes) a (<lasts=long-rest: long rest>
        | <lasts=any-rest: (short or long | long or short) rest>)
      <lasts=open: until ([(the | this) disease is | it is] cured | (the | this) disease ends)>
        <trait=disease:>
      <while: until (it is no longer {condition-word} | the {condition-word} condition ends)>
      <while: (while | as long as | for as long as) [it is | it remains] {condition-word} [{so}]>
      <lasts=open: until the poison (ends | is (cured | neutralized))>
    until-woken: |
      , (or until | or | until | which ends early if) {woken}
      , or until <known: {lifted}>
      , {woken}
    levels: |
      (<amount: {count}> | <amount=1: a | an | another>) [additional] (level of exhaustion | levels
        of exhaustion
        | exhaustion level | exhaustion levels)
    unremovable: |
      , <effect=kept-exhaustion: (that | which) {cannot} be removed until (the | this) disease
        (is cured | ends)> <trait=disease:>
    infected: |
      <effect=infection: {catches} a disease called (!{how-long} !{joint} !{mechanical} {word})*>
        <trait=disease:> !\( [{how-long}]
      <effect=infection: {is} (infected | infested) !(with | by)> <trait=disease:> !\( [{how-long}]
      <effect=infection: {is} diseased | {catches} (a | the | this) disease> <trait=disease:> !\(
        [{how-long}]
      <effect=infection:> <trait=disease:> <unread: {catches} (!{joint} {word})* [\( see ___ \)]>
    catches: |
      contract | contracts | contracting | {is} (infected | infested) (with | by)
    rolls: |
      {roll} (, [and] {roll})*
    roll: |
      [all] (<what=attack: attack rolls | attacks> | <what=check: ability checks> | <what=save:
        saving throws>)
      {one-save} (, [and] {one-save})* (saving throws | saves)
      {one-check} (, [and] {one-check})* [ability] checks
    one-save: |
      <what=save and strength: strength> | <what=save and dexterity: dexterity>
      <what=save and constitution: constitution> | <what=save and intelligence: intelligence>
      <what=save and wisdom: wisdom> | <what=save and charisma: charisma>
    one-check: |
      <what=check and (strength or strength-based): strength>
      <what=check and (dexterity or dexterity-based): dexterity>
      <what=check and (constitution or constitution-based): constitution>
      <what=check and (intelligence or intelligence-based): intelligence>
      <what=check and (wisdom or wisdom-based): wisdom>
      <what=check and (charisma or charisma-based): charisma>
    score: |
      <what: strength | dexterity | constitution | intelligence | wisdom | charisma>
    scores: |
      {score} (, [and | or] {score})* [scores | score]
    falls: (is | are) [each] reduced | decreases | decrease
    lowered: |
      <effect=wasting: (<what=hp: {hp-maximum}> | {its} {scores}) {falls} by {amount}> [{each-time}]
      <effect=wasting-by-damage: {hp-maximum} {falls} by an amount equal to the
        ({damage-type} damage | <what=all: damage>) [taken | it takes | it took | dealt]>
      <effect=half-speed: {its} speed is halved> [{how-long}]
      <effect=no-speed: {its} speed (is | is reduced to | becomes) 0> [{how-long}]
      <effect=penalty: {its} [walking] <what=speeds: speed> {falls} by <amount: {number}> (feet | ft
        [.])>
        {how-long}
      <effect=less-exhaustion: {its} exhaustion level decreases by <amount: {count}> [level]>
    reduction: |
      <effect=wasting: <what=hp: {hp-maximum}> by {amount}>
    gerund: |
      (reducing | reduce) {reduction}
      taking {damages}
      <effect=exhaustion: (gaining | suffering) {levels}>
    immune: |
      [{is}] {immunity}
      <effect=immunity: {cannot} be (infected | affected) by (these | this) {word}> for [the next]
        <lasts: {time}>
    immunity: |
      <effect=immunity: immune to (!for !all !any !{damage-type-alone} (of (all | any) | {word}))*>
        for [the next] <lasts: {time}>
    damage-type-alone: "{damage-type} damage"
