; What every compiled program shares: random numbers, dice, and the loop over trials.
;
; %s is a trial's state, of 64-bit cells. The first seven are set out in trials.py:
;   0 the fault   1 the random state   2 the observations so far   3 the dice tables' index
;   4 what to call for a table that is not in it   5 the counts (see counts.py)
;   6 the next random number
; A dice table (see tables.py) is the lowest total, the number of totals, 256 places from which to
; search, and for each total the chance of rolling under it.

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare {i64, i1} @llvm.smul.with.overflow.i64(i64, i64)

; The output function of SplitMix64.
define internal i64 @mix(i64 %a) alwaysinline {
  %b = lshr i64 %a, 30
  %c = xor i64 %a, %b
  %d = mul i64 %c, -4658895280553007687
  %e = lshr i64 %d, 27
  %f = xor i64 %d, %e
  %g = mul i64 %f, -7723592293110705685
  %h = lshr i64 %g, 31
  %i = xor i64 %g, %h
  ret i64 %i
}

; Each number is made a turn ahead, so that whatever depends on a roll need not wait for it.
define internal i64 @random(ptr %s) alwaysinline {
  %at = getelementptr i64, ptr %s, i64 1
  %ready = getelementptr i64, ptr %s, i64 6
  %bits = load i64, ptr %ready
  %old = load i64, ptr %at
  %new = add i64 %old, -7046029254386353131
  store i64 %new, ptr %at
  %next = call i64 @mix(i64 %new)
  store i64 %next, ptr %ready
  ret i64 %bits
}

define internal i64 @die(ptr %s, i64 %lowest, i64 %faces) alwaysinline {
  %bits = call i64 @random(ptr %s)
  %top = lshr i64 %bits, 20
  %scaled = mul i64 %top, %faces
  %place = lshr i64 %scaled, 44
  %shown = add i64 %lowest, %place
  ret i64 %shown
}

; From 0 up to 1.
define internal double @uniform(i64 %bits) alwaysinline {
  %top = lshr i64 %bits, 11
  %whole = sitofp i64 %top to double
  %share = fmul double %whole, 0x3CA0000000000000
  ret double %share
}

; The index holds 2,048 pairs of a key and an address, and is never full.
define internal ptr @table(ptr %s, i64 %key) {
start:
  %at = getelementptr i64, ptr %s, i64 3
  %index = load ptr, ptr %at
  %hash = mul i64 %key, -7046029254386353131
  %first = lshr i64 %hash, 53
  br label %probe
probe:
  %place = phi i64 [%first, %start], [%next, %other]
  %pair = getelementptr [2 x i64], ptr %index, i64 %place
  %held = load i64, ptr %pair
  %same = icmp eq i64 %held, %key
  br i1 %same, label %found, label %other
other:
  %after = add i64 %place, 1
  %next = and i64 %after, 2047
  %empty = icmp eq i64 %held, 0
  br i1 %empty, label %missing, label %probe
found:
  %second = getelementptr i64, ptr %pair, i64 1
  %table = load ptr, ptr %second
  ret ptr %table
missing:
  %hook = getelementptr i64, ptr %s, i64 4
  %make = load ptr, ptr %hook
  %made = call ptr %make(i64 %key, i64 %place)
  ret ptr %made
}

define internal i64 @roll(ptr %s, i64 %key) {
start:
  %table = call ptr @table(ptr %s, i64 %key)
  %bits = call i64 @random(ptr %s)
  %drawn = call double @uniform(i64 %bits)
  %cell = lshr i64 %bits, 56
  %guide = getelementptr i64, ptr %table, i64 2
  %at = getelementptr i64, ptr %guide, i64 %cell
  %first = load i64, ptr %at
  %below = getelementptr i64, ptr %table, i64 258
  br label %search
search:
  %place = phi i64 [%first, %start], [%next, %search]
  %next = add i64 %place, 1
  %edge = getelementptr double, ptr %below, i64 %next
  %chance = load double, ptr %edge
  %found = fcmp olt double %drawn, %chance
  br i1 %found, label %done, label %search
done:
  %lowest = load i64, ptr %table
  %total = add i64 %lowest, %place
  ret i64 %total
}

; The chance of a total at or under the limit.
define internal double @at_most(ptr %s, i64 %key, i64 %limit) {
  %table = call ptr @table(ptr %s, i64 %key)
  %lowest = load i64, ptr %table
  %second = getelementptr i64, ptr %table, i64 1
  %size = load i64, ptr %second
  %gap = sub i64 %limit, %lowest
  %wanted = add i64 %gap, 1
  %under = icmp slt i64 %wanted, 0
  %raised = select i1 %under, i64 0, i64 %wanted
  %over = icmp sgt i64 %raised, %size
  %place = select i1 %over, i64 %size, i64 %raised
  %below = getelementptr i64, ptr %table, i64 258
  %at = getelementptr double, ptr %below, i64 %place
  %chance = load double, ptr %at
  ret double %chance
}

define internal i64 @share(ptr %s, i64 %key, i64 %limit, i64 %whole) {
  %chance = call double @at_most(ptr %s, i64 %key, i64 %limit)
  %scale = sitofp i64 %whole to double
  %scaled = fmul double %chance, %scale
  %nudged = fadd double %scaled, 0.5
  %share = fptosi double %nudged to i64
  ret i64 %share
}

; Whether the roll is at most the limit, or else over it, so many times running. One draw decides.
define internal i1 @flip(ptr %s, i64 %key, i64 %limit, i1 %over, i64 %times) {
start:
  %under = call double @at_most(ptr %s, i64 %key, i64 %limit)
  %rest = fsub double 1.0, %under
  %once = select i1 %over, double %rest, double %under
  br label %power
power:
  %chance = phi double [1.0, %start], [%less, %power]
  %done = phi i64 [0, %start], [%more, %power]
  %less = fmul double %chance, %once
  %more = add i64 %done, 1
  %again = icmp slt i64 %done, %times
  br i1 %again, label %power, label %draw
draw:
  %bits = call i64 @random(ptr %s)
  %drawn = call double @uniform(i64 %bits)
  %holds = fcmp olt double %drawn, %chance
  ret i1 %holds
}

; Rounds down, as Python does. Dividing by 0 or -1 could trap, so those are kept from the processor.
define internal i64 @divide(i64 %a, i64 %b) alwaysinline {
  %shifted = add i64 %b, 1
  %risky = icmp ult i64 %shifted, 2
  %by = select i1 %risky, i64 1, i64 %b
  %quotient = sdiv i64 %a, %by
  %whole = mul i64 %quotient, %by
  %inexact = icmp ne i64 %whole, %a
  %signs = xor i64 %a, %by
  %negative = icmp slt i64 %signs, 0
  %lower = and i1 %inexact, %negative
  %step = zext i1 %lower to i64
  %floor = sub i64 %quotient, %step
  %signed = mul i64 %a, %b
  %result = select i1 %risky, i64 %signed, i64 %floor
  ret i64 %result
}

define internal i64 @remainder(i64 %a, i64 %b) alwaysinline {
  %quotient = call i64 @divide(i64 %a, i64 %b)
  %whole = mul i64 %quotient, %b
  %rest = sub i64 %a, %whole
  ret i64 %rest
}

define internal i64 @multiply(ptr %s, i64 %a, i64 %b) alwaysinline {
  %both = call {i64, i1} @llvm.smul.with.overflow.i64(i64 %a, i64 %b)
  %wrapped = extractvalue {i64, i1} %both, 1
  br i1 %wrapped, label %fault, label %sound
fault:
  call void @fail(ptr %s, i64 1)
  ret i64 0
sound:
  %product = extractvalue {i64, i1} %both, 0
  ret i64 %product
}

define internal i64 @bounded(ptr %s, i64 %a, i64 %limit) alwaysinline {
  %raised = add i64 %a, %limit
  %span = shl i64 %limit, 1
  %outside = icmp ugt i64 %raised, %span
  br i1 %outside, label %fault, label %sound
fault:
  call void @fail(ptr %s, i64 1)
  ret i64 0
sound:
  ret i64 %a
}

; Only the first fault counts.
define internal void @fail(ptr %s, i64 %fault) cold noinline {
  %old = cmpxchg ptr %s, i64 0, i64 %fault monotonic monotonic
  ret void
}

%counts = type {i64, i64, ptr, ptr, ptr, i64, i64}

; Adds each flag to its sum, and each number to a hash table of (output, value, times).
define internal void @observe(ptr %s) noinline {
start:
  %so.far = getelementptr i64, ptr %s, i64 2
  %nth = load i64, ptr %so.far
  %next = add i64 %nth, 1
  store i64 %next, ptr %so.far
  %fifth = getelementptr i64, ptr %s, i64 5
  %counts = load ptr, ptr %fifth
  %all = load %counts, ptr %counts
  %flags = extractvalue %counts %all, 0
  %outputs = extractvalue %counts %all, 1
  %cells = extractvalue %counts %all, 2
  %sums = extractvalue %counts %all, 3
  %table = extractvalue %counts %all, 4
  %mask = extractvalue %counts %all, 5
  %room = getelementptr %counts, ptr %counts, i64 0, i32 6
  %first = mul i64 %nth, %outputs
  br label %output
output:
  %n = phi i64 [0, %start], [%later, %counted]
  %listed = getelementptr i64, ptr %cells, i64 %n
  %cell = load i64, ptr %listed
  %at = getelementptr i64, ptr %s, i64 %cell
  %value = load i64, ptr %at
  %id = add i64 %first, %n
  %sum = getelementptr i64, ptr %sums, i64 %id
  %is.flag = icmp slt i64 %n, %flags
  br i1 %is.flag, label %counted, label %number
number:
  %spread = mul i64 %id, 2654435761
  %joined = add i64 %spread, %value
  %hash = mul i64 %joined, -7046029254386353131
  %high = lshr i64 %hash, 32
  br label %probe
probe:
  %place = phi i64 [%high, %number], [%onward, %other]
  %wrapped = and i64 %place, %mask
  %entry = getelementptr [3 x i64], ptr %table, i64 %wrapped
  %second = getelementptr i64, ptr %entry, i64 1
  %times = getelementptr i64, ptr %entry, i64 2
  %its.id = load i64, ptr %entry
  %its.value = load i64, ptr %second
  %same.id = icmp eq i64 %its.id, %id
  %same.value = icmp eq i64 %its.value, %value
  %same = and i1 %same.id, %same.value
  br i1 %same, label %counted, label %other
other:
  %onward = add i64 %place, 1
  %empty = icmp eq i64 %its.id, 0
  br i1 %empty, label %claim, label %probe
claim:
  store i64 %id, ptr %entry
  store i64 %value, ptr %second
  %had = load i64, ptr %room
  %left = sub i64 %had, 1
  store i64 %left, ptr %room
  br label %counted
counted:
  %total = phi ptr [%sum, %output], [%times, %probe], [%times, %claim]
  %step = phi i64 [%value, %output], [1, %probe], [1, %claim]
  %old = load i64, ptr %total
  %new = add i64 %old, %step
  store i64 %new, ptr %total
  %later = add i64 %n, 1
  %more = icmp slt i64 %later, %outputs
  br i1 %more, label %output, label %done
done:
  ret void
}

; A trial's dice depend on the seed and its number alone, so it does not matter who runs it.
; Returns the number of the next trial, which is before the end if the counts need more room.
define i64 @trials(ptr %s, ptr %initial, i64 %bytes, i64 %seed, i64 %first, i64 %end) {
start:
  %random = getelementptr i64, ptr %s, i64 1
  %so.far = getelementptr i64, ptr %s, i64 2
  %fifth = getelementptr i64, ptr %s, i64 5
  %counts = load ptr, ptr %fifth
  %room = getelementptr %counts, ptr %counts, i64 0, i32 6
  %slots = getelementptr i64, ptr %s, i64 7
  br label %trial
trial:
  %number = phi i64 [%first, %start], [%next, %trial]
  call void @llvm.memcpy.p0.p0.i64(ptr %slots, ptr %initial, i64 %bytes, i1 false)
  %own = add i64 %seed, %number
  %stream = call i64 @mix(i64 %own)
  store i64 %stream, ptr %random
  %stale = call i64 @random(ptr %s)
  store i64 0, ptr %so.far
  call void @trial(ptr %s, i64 0) noinline
  %next = add i64 %number, 1
  %more = icmp slt i64 %next, %end
  %fault = load volatile i64, ptr %s
  %sound = icmp eq i64 %fault, 0
  %left = load i64, ptr %room
  %roomy = icmp sgt i64 %left, 0
  %able = and i1 %sound, %roomy
  %again = and i1 %more, %able
  br i1 %again, label %trial, label %done
done:
  ret i64 %next
}
