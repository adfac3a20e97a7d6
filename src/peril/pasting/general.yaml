# Phrases of plain English, which a pack's own `pasting` phrases may use or replace.
count: |
  {number}
  one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve
unit: |
  rounds | round | minutes | minute | hours | hour | days | day | weeks | week
  months | month | years | year | seconds | second
time: |
  {number} \( {dice} \) {unit}
  {dice} {unit}
  {count} {unit}
  (an | a) {unit}
period: |
  (every | each | once every | once per) <every: {time} | {unit}>
amount: |
  {number} \( <amount: {dice}> \)
  \( <amount: {dice}> \)
  <amount: {dice}>
  <amount: {number}>

# What stands between the items of a list of effects.
joint: |
  , (and | plus | as well as) [also | then]
  \,
  ;
# An item that begins so, or has this after its effect, may bear on all the items before it.
reaches-back: |
  if | unless | or | but | except | instead | only | provided | otherwise | depending | whichever
  either | respectively | both | all of | each of
# The same, for the like items just before it.
restricts: |
  for | until | while | when | whenever | each | every | once | per | in | during | against | as long
  at | after | before | on | even
lasting: |
  for {time} | until | while | as long as | for the
small-word: |
  of | the | and | from | in | to | a | on | with | or
# What a sentence may begin with, and mean the same.
lead-in: |
  (in addition | additionally | furthermore | also | alternatively) \,
