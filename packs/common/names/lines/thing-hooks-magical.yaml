names:
  lines:
    thing_hook:
      - id: thing_hook_magical
        tags: [names_lore]
        when: { family: magical }
        text:
          - "A retired investigator has kept one file on {it}, and has just been burgled for it."
          - "Someone has been practicing {it} in an empty warehouse, on a larger scale each week."
          - "A dying expert has dictated the truth about {it} to a secretary who does not speak the language."
          - "Two strangers have met in {town} and found that {it} gave them the same false memory."
          - "A school has been closed over {it}, and the pupils are still attending."
          - "The one place where {it} has never worked is up for sale, and bidding is fierce."
          - "The examiner who certifies experts in {it} has been found to know nothing about it."
          - "Notes on {it} have been turning up as wrapping paper in the market at {town}."
          - "The ban on {it} lapses at midnight, because the clerk who renews it has been kidnapped."
          - "The last teacher of {it} will take one pupil, and has asked for the least talented applicant."
          - "A wall uncovered in {town} describes {it}, a thousand years before its supposed discovery."
          - "A widower wants {it} tried once more, in the same room, with everything as it was."
          - "The materials needed for {it} have tripled in price, and all the buyers give the same address."
          - "A swindler who only pretended to know {it} has had it work, and needs help quickly."
          - "Somebody has been granted a monopoly on {it} and is sending out bills."
          - "A sleepwalker in {town} goes through the steps of {it} each night, and gets one step further every time."
          - "A sealed room where {it} went wrong is due to be opened, and someone inside is asking what year it is."
          - "Each written copy of {it} has changed by one word since last winter."
          - "A blackmailer can prove who paid for {it} during {calamity}, and has approached the wrong person."
          - "{name} has been traced to a house that has stood empty since {event}."
          - "The prize for explaining {it} has been claimed by someone who will accept it only in the dark."
          - "A lecture on {it} has sold out, and every ticket was bought by the same person."
          - "A student has found a shorter way to bring about {it}, and has not been seen since."
          - "Two rivals each hold half of the theory of {it}, and have just become engaged."
          - "A condemned prisoner offers the secret of {it} in return for one afternoon outside."
          - "The discoverer of {it} left a warning about it, which has only now been translated."
          - "An eyewitness account of {calamity} describes {it}, which officially played no part in it."
          - "Someone is offering a fortune for a volunteer to undergo {it}."
          - "The only full account of {it} is missing its last page."
          - "Someone in {town} is teaching {it} with one deliberate mistake."
          - "{name} has stopped working everywhere except in {town}."
          - "Officers of {faction} are arresting everyone who understands {it}."
      - id: thing_hook_spell_curse_enchantment
        tags: [names_lore]
        when: { category: [spell, curse, enchantment] }
        text:
          - "The waiting room of a doctor in {town} is full of people pretending to suffer from {it}."
          - "A confession obtained by means of {it} is accurate in every detail but the name of the victim."
          - "A witness under the effects of {it} is due in court tomorrow, and both sides want a delay."
          - "Someone has worked out how to store {it} in a jar, and has ordered six hundred jars."
          - "Twins were exposed to {it} together, and only one of them remembers having a twin."
          - "{name} leaves a mark that shows only years later, and it has just appeared on {notable}."
          - "An army surgeon kept count of every case of {it}, and the total is a state secret."
          - "A town that was paid to let {it} be tested there has sent the money back."
          - "The counter to {it} needs two people who trust each other, and the only two who know it are divorced."
          - "An officer of {faction} has been ordered to use {it} on a crowd, and is looking for a way to fail."
          - "A nurse has noticed that everyone touched by {it} now wakes at the same minute."
          - "An heir cannot inherit without proof of being free of {it}, and the test takes a week too long."
          - "The one known defense against {it} is a nursery rhyme, and its last line is disputed."
          - "{notable} has been accused of using {it}, and the only alibi is worse."
          - "Every case of {it} in {town} lies along one delivery route."
          - "{notable} survived {it} as a child, and has paid to keep that quiet."
          - "A court in {town} must decide whether {it} counts as a weapon, and the expert witness is missing."
      - id: thing_hook_spell
        tags: [names_lore]
        when: { category: spell }
        text:
          - "A duelist famous for {it} has lost the knack, and has three challenges outstanding."
          - "{name} was aimed at {notable} and missed, and nobody has found what it hit."
          - "{name} has begun arriving a few seconds before it is called on."
          - "Someone started {it} in {town} ten years ago, and has not yet finished."
          - "{name} turns out to be the first half of something."
          - "Each use of {it} takes something small from a stranger in {town}, who has worked out why."
          - "A child has performed {it} without ever being taught."
          - "Traces of {it} were found at a murder, and only three people can perform it."
      - id: thing_hook_ritual
        tags: [names_lore]
        when: { category: ritual }
        text:
          - "The person who must be forgiven during {it} has refused to attend."
          - "{notable} has paid to have {it} held a week early, and will not say what happens on the proper day."
          - "The masks for {it} have been delivered, and one is a likeness of someone still alive."
          - "A child prompted the leader through {it}, including a part that has been lost for centuries."
          - "The ground where {it} must be held has been sold to a builder."
          - "An assassin means to strike during {it}, in the minute when everyone's eyes must be shut."
          - "Officers of {faction} have banned {it}, and have privately asked that it go ahead."
          - "The offering left at last year's performance of {it} has been returned as insufficient."
          - "Two people were accidentally married in the course of {it}, and one of them is delighted."
          - "A stranger has arrived for {it} with an invitation issued before {event}."
          - "The fast before {it} has lasted nine days, because the sign to end it has not come."
          - "Whoever carries the light in {it} is always dead within the year, and this time someone has volunteered."
          - "The responses in {it} have started coming from under the floor."
          - "A rehearsal of {it} has worked."
          - "Exiles have been holding {it} abroad, and theirs is the one that is being answered."
          - "The only drum that may be used in {it} has been seized for debt."
          - "The vessel used in {it} has been pawned, and the ceremony is tonight."
          - "Someone extra has been taking part in {it}, and shows up only in the count."
          - "An outsider has been chosen for the central part in {it}, and has not been told how it ends."
          - "Two towns hold {it} on the same night, each to undo the other's."
          - "{name} needs seven people, and only six are left who know it."
          - "{name} was skipped last year for the first time, and nothing has happened yet."
          - "An old text shows that {it} has been performed backward for generations."
      - id: thing_hook_curse
        tags: [names_lore]
        when: { category: curse }
        text:
          - "A rich family is paying the poor of {town} to take on {it} for a month at a time."
          - "{name} has lifted by itself, and the sufferer wants to know who has it now."
          - "{name} has struck someone who could not possibly have been exposed to it."
          - "A healer in {town} can lift {it}, and has not said where it goes."
          - "{name} passes to whoever inherits, and the family is looking for someone to adopt."
          - "A sufferer from {it} has found a use for it and refuses to be cured."
          - "The person who began {it} wants to end it and has forgotten how."
      - id: thing_hook_enchantment
        tags: [names_lore]
        when: { category: enchantment }
        text:
          - "A bride has found {it} on her wedding ring, and wants to know who ordered it."
          - "{name} has begun spreading from the things that carry it to the shelves that they stand on."
          - "{name} was laid on a thousand cheap locks, and they all expire on the same night."
          - "Removing {it} from an heirloom has revealed what it was holding in."
          - "Everything that carries {it} has begun to point toward {town}."
          - "{name} is all that holds up the great bridge at {town}, and it is fading."
          - "Someone has laid {it} on a living person."
