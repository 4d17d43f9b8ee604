# These say what state it is in, and never how it got there: that is for the story.

items:
  lines:
    condition:
      - when: { group: [weapon, armor, jewel, quest, other], sealed: false, topic: pristine }
        text:
          - "{It} {~have} been cleaned and restored until no wear shows."
          - Someone has put [weeks|a great deal] of work into making {them} as good as new.
          - text: A close look finds no [scratch|scuff|blemish|stain] anywhere on the {body}.
            about: [scratches, body]
          - "{It} {~have} been kept in perfect order."
          - text: The most [suspicious|tightfisted|practiced] buyer would find nothing to haggle over.
            about: trade
          - text: Even the places where wear shows first are [unmarked|spotless].
            about: flaws
      - when: { group: [weapon, armor, jewel, quest, other], sealed: false, topic: excellent }
        text:
          - text: One faint [scuff|stain|line] on the {body} is the only blemish.
            about: [scratches, body]
          - text: Apart from one [small scratch|dull spot|tiny stain], {it} {~be} in perfect order.
            about: scratches
          - text: It takes [a strong light|a second look|a dealer's eye] to find any wear.
            about: [trade, strength]
          - From [a pace away|arm's length|across a table], no wear shows on {them} at all.
          - Such marks as {it} {~have} would come off with a [soft brush|damp cloth].
          - The only wear is one [small|faint] mark, in a place where nobody looks.
      - when: { group: [weapon, armor, jewel, quest, other], sealed: false, topic: good }
        text:
          - text: The {body} {body~be} [scuffed|marked|a little dull] but sound.
            about: [scratches, body]
          - text: A few [shallow|old|small] marks on the {body} do no harm.
            about: body
          - Nothing is wrong with {them} that [an hour's|an evening's|a good] cleaning would not fix.
          - text: "{It} {~show} {its} age, but only on the surface."
            about: body
          - text: A dealer would [point out|make much of] the scuffs, and buy {them} anyway.
            about: [trade, scratches, body]
          - There are [ten|twenty|many] good years left in {them}.
      - when: { group: [weapon, armor, jewel, quest, other], sealed: false, topic: worn }
        text:
          - text: Grime has settled so deep in the {body} that [scrubbing|soap|cleaning] only spreads it.
            about: body
          - text: The {body} {body~be} [dull|dingy|blotched] from years of use.
            about: body
          - text: "{It} {~be} [shabby|battered] enough to be mistaken for junk."
            about: amount
          - "{It} {~have} seen [long|hard|constant] use, and {~show} it."
      - when: { group: [weapon, armor, jewel, quest, other], sealed: false, topic: damaged }
        text:
          - text: The {body} {body~have} been [badly|deeply] [gashed|slashed] in one place.
            about: body
          - text: "[Fire|Acid|Something heavy] has badly marked one side of {them}."
            about: weight
          - text: Someone has tried to repair the {body} with [glue|wire|string], and made matters worse.
            about: body
      - when: { group: [weapon, armor, jewel, quest, other], sealed: false, topic: broken }
        text:
          - text: The {body} {body~be} in pieces, though none is missing.
            about: body
          - "{It} {~be} [wrecked|ruined] past any patching, and will need remaking."
      - when: { group: [weapon, armor, jewel, quest, other], sealed: false, topic: custom }
        text: "{Its} condition is best described as {value}."
      - when: { group: [weapon, armor], topic: pristine }
        text:
          - text: The {trim} {trim~have} just been renewed.
            about: trim
          - Nothing on {them} is loose or out of place.
      - when: { group: [weapon, armor], topic: excellent }
        text:
          - text: The {trim} {trim~have} only just begun to show use.
            about: trim
          - text: What little wear {it} {~have} is on the {trim}.
            about: trim
      - when: { group: [weapon, armor], topic: good }
        text:
          - text: The {trim} {trim~have} been replaced once, [neatly|with care|by someone who knew how].
            about: trim
          - text: The {trim} {trim~have} darkened a little with age.
            about: [color, trim]
      - when: { group: [weapon, armor], topic: worn }
        text:
          - text: The {trim} {trim~have} been mended [twice|three times|more than once], and will soon need it again.
            about: trim
          - text: The {trim} {trim~be} [loose|slack], and {trim~creak} under strain.
            about: trim
      - when: { group: [weapon, armor], topic: damaged }
        text:
          - text: The {trim} {trim~be} split, and bound up with [string|wire].
            about: trim
          - text: The {trim} {trim~have} been scorched, and will not take much more.
            about: trim
          - text: The {trim} {trim~have} come adrift, and {trim~be} held on by one knot.
            about: trim
      - when: { group: [weapon, armor], topic: broken }
        text: The {trim} {trim~have} been torn away, and the rest barely holds together.
        about: trim
      - when:
          {
            group: [weapon, armor, jewel, quest, other],
            sealed: false,
            family: [metal, stone, crystal, bone, wood, composite, magical, pearl, custom],
            topic: pristine,
          }
        text: The {body} {body~be} polished [to a mirror finish|well enough to show a fingerprint].
        about: [amount, shine, body]
      - when:
          {
            group: [weapon, armor, jewel, quest, other],
            sealed: false,
            family: [metal, stone, crystal, bone, wood, composite, magical, pearl, custom],
            topic: excellent,
          }
        text: A [hairline|single] scratch crosses the {body}, too shallow to catch a nail.
        about: [scratches, body]
      - when:
          {
            group: [weapon, armor, jewel, quest, other],
            sealed: false,
            family: [metal, stone, crystal, bone, wood, composite, magical, pearl, custom],
            topic: good,
          }
        text: Fine scratches have given the {body} a soft sheen.
        about: [scratches, shine, body]
      - when:
          {
            group: [weapon, armor, jewel, quest, other],
            sealed: false,
            family: [metal, stone, crystal, bone, wood, composite, magical, pearl, custom],
            topic: worn,
          }
        text:
          - text: The {body} {body~be} hazy with [small|old] scratches.
            about: [scratches, body]
          - text: The finish has been [rubbed|scoured|worn] off [most|half|much] of the {body}.
            about: body
      - when: { group: [armor, jewel], family: [leather, cloth], topic: pristine }
        text:
          - text: Every stitch is tight, and the color has not begun to fade.
            about: color
          - text: The {material} is clean and supple throughout.
            about: [stiffness, material]
      - when: { group: [armor, jewel], family: [leather, cloth], topic: excellent }
        text: The {material} has softened, but has not lost its shape.
        about: [stiffness, material]
      - when: { group: [armor, jewel], family: [leather, cloth], topic: good }
        text: One seam has been resewn in thread that nearly matches.
        about: thread
      - when: { group: [armor, jewel], family: [leather, cloth], topic: worn }
        text: The {material} has gone [thin|shiny|pale] along every fold.
        about: material
      - when: { form: paper, topic: pristine }
        text: Every line is as sharp as when it was set down.
        about: sharpness
      - when: { form: paper, topic: excellent }
        text: One corner has been turned down, and smoothed flat again.
        about: scratches
      - when: { form: paper, topic: good }
        text: A ring from a cup marks it, well clear of anything important.
      - when: { form: paper, topic: worn }
        text: It is limp from handling, and some of it must be read by guesswork.
        about: stiffness
      - when: { sealed: true, group: [consumable, quest], topic: pristine }
        text:
          - It is as good as on the day that it was packed.
          - text: There is not a [speck|smudge|thumbprint] on the {trim}.
            about: trim
          - text: Neither [damp|heat|light] nor dust has got at it.
            about: temperature
          - text: A [fussy|suspicious|careful] buyer would find nothing to complain of.
            about: trade
      - when: { sealed: true, group: [consumable, quest], topic: excellent }
        text:
          - text: The {trim} has hardly a [scuff|mark|smudge] on it.
            about: [scratches, trim]
          - It has lost next to nothing in [storage|transit].
          - text: Only a [smudge|thumbprint|water spot] on the {trim} shows that it is not new.
            about: trim
      - when: { sealed: true, group: [consumable, quest], topic: good }
        text:
          - text: The {trim} is a little [grubby|dusty|stained], but has done its job.
            about: trim
          - It is not [new|fresh from the shop], and is none the worse for that.
          - text: The {trim} has taken a few [knocks|scrapes] in transit, but is still sound.
            about: trim
          - text: Only the strictest [inspector|buyer|quartermaster] would find fault with it.
            about: [trade, flaws]
      - when: { sealed: true, group: [consumable, quest], topic: worn }
        text:
          - Age has taken [some|a part|a little] of the good out of it.
          - text: The {trim} is [scuffed|stained|greasy], and the label has faded.
            about: [label, color, scratches, trim]
          - It has been carried in the bottom of a [pack|saddlebag|locker] for too long.
          - It is [a season|some months|a year] past its best.
          - text: The {trim} is [stained|grubby|scratched] from long carrying.
            about: [scratches, trim]
          - text: Dust lies [thick|gray] on the {trim}.
            about: trim
          - It has been stored too near a [stove|window|drain], and looks it.
          - It has lain in a damp store for [a year|some years], and shows it.
      - when: { sealed: true, group: [consumable, quest], topic: damaged }
        text:
          - text: "[Damp|Heat|Dirt] has got in and spoiled part of it."
            about: temperature
          - text: The {trim} has [split|been crushed], and some of the contents have been lost.
            about: [body, trim]
      - when: { sealed: true, group: [consumable, quest], topic: broken }
        text:
          - Only a little of it can still be used.
          - It has been [trodden on|soaked], and most is past saving.
      - when: { sealed: true, group: [consumable, quest], topic: custom }
        text: Its condition is best described as {value}.
      - when: { group: material, topic: pristine }
        text:
          - text: It is flawless through and through.
            about: flaws
          - There is not a [speck of dirt|stain|blemish] anywhere on it.
          - text: A [fussy|suspicious|careful] buyer would find nothing to complain of.
            about: trade
          - It has been stored with [great|unusual] care.
          - Every part of it can be used.
      - when: { group: material, topic: excellent }
        text:
          - text: It is very nearly the best that can be had.
            about: flaws
          - text: Only [an expert|a rival dealer] would find any fault in it.
            about: flaws
          - Next to none of it will go to waste.
          - text: It has lost nothing in [transit|storage].
            about: flaws
      - when: { group: material, topic: good }
        text:
          - It needs [hardly any|only a little] preparation before use.
          - text: Its few faults will not show in the finished work.
            about: flaws
          - text: It would satisfy all but the strictest [inspector|buyer|quartermaster].
            about: trade
          - It is a little [dusty|dull] from storage, and otherwise sound.
          - text: It has been handled by [a few|several] buyers, and is none the worse.
            about: trade
      - when: { group: material, topic: worn }
        text:
          - It has lain in a [damp cellar|leaky shed|forgotten crate] for some years, and shows it.
          - "[Dirt|Grime] has worked into it, and will take some removing."
          - It has been through too many [hands|warehouses] to fetch the full price.
          - A [fifth|quarter] of it is too poor to use.
      - when: { group: material, topic: damaged }
        text:
          - Rough handling has spoiled [a third|half] of it.
          - It has been [dropped|crushed] in transit, and only the middle is sound.
      - when: { group: material, topic: broken }
        text:
          - Only [scraps|a little] of it can still be used.
          - It has been [crushed under a load|dropped from a height], and most is past saving.
      - when: { group: material, topic: custom }
        text: Its condition is best described as {value}.
