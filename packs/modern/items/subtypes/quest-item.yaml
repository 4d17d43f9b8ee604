items:
  subtypes:
    - id: flash_drive
      type: quest_item
      like: token
      pounds: 0.05
      stocks: [casing]
      body: plug
      trim: lanyard
      stats: [intelligence]
      also_called: [usb stick, thumb drive]
      nouns:
        - { word: flash drive, short: flash drive }
        - { word: backup drive, short: backup drive }
      owners: [payroll clerk, systems administrator, paralegal]
      features:
        - text: labeled VACATION PICS
          about: label
        - set to wipe itself after ten wrong passwords
      wear:
        worn:
          text: The plug is loose from use.
          about: body
        damaged: It has to be held at an angle to be read.
        broken: It has been stamped on.
      stories:
        - id: last_day
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Last Day
          lore: "{Who} walked out of a chemical plant in {town} with {this_thing} in a sandwich. It holds the real well readings for {many} years."
        - id: two_guesses_left
          tone: wry
          roles: { owner: {} }
          title: Two Guesses Left
          lore: "{This_thing} holds the key to a fortune that {owner.full} bought as a joke in college. {Owner.they} used up eight of the ten tries in one bad night in {town}."
        - id: in_the_event_of
          tone: grim
          roles: { owner: { introduced: true } }
          title: In the Event Of
          lore: "{Who} mailed {this_thing} to a newspaper in {town}, to be opened if anything happened. It was delivered to the gardening desk, and something did."
    - id: keycard
      type: quest_item
      like: key
      pounds: 0.05
      stocks: [card]
      body: stripe
      trim: lanyard
      nouns: [keycard, access badge]
      owners: [night cleaner, lab technician, hotel maid]
      features:
        - printed with a face that could be anyone's
        - coded for a floor that the directory leaves out
      wear:
        worn: The photograph has worn to a smudge.
        damaged: It works on the third or fourth swipe.
        broken: It has been cut in half.
      stories:
        - id: never_canceled
          tone: wry
          roles: { owner: { introduced: true } }
          title: Never Canceled
          lore: "{Who} was fired from a bank in {town}, along with the person whose job it was to cancel {this_thing}."
        - id: swiped_at_2_14
          tone: grim
          roles: { owner: {} }
          title: Swiped at 2:14
          lore: "{This_thing} opened a laboratory in {town} at 2:14 one morning. {Owner.full}, whose name is on it, had been in the morgue since ten."
    - id: locker_key
      type: quest_item
      like: key
      stocks: [knuckle]
      trim: key ring
      nouns: [locker key, safe-deposit key, motel key]
      owners: [bookkeeper, bus driver, estate lawyer]
      features:
        - text: stamped DO NOT DUPLICATE
          about: stamp
        - tagged with a number and nothing else
      wear:
        worn: The teeth are rounded, and it needs jiggling.
        damaged: It has been bent in a lock.
        broken: The tip has snapped off.
      stories:
        - id: stomach_contents
          tone: grim
          title: Stomach Contents
          lore: The medical examiner at {town} found {this_thing} in the course of an autopsy. Two people have since come to claim the body, and neither asked to see it.
        - id: forty_years_rent
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Forty Years' Rent
          lore: "{Who} found {this_thing} taped under a drawer after the funeral of {owner.their} {elder}. Somebody in {town} is still paying for whatever it opens."
    - id: case_file
      type: quest_item
      like: document
      pounds: 1
      stocks: [stationery]
      body: top sheet
      trim: folder
      also_called: [dossier, file]
      nouns: [case file, personnel file, autopsy report]
      owners: [records clerk, detective, public defender]
      features:
        - numbered to page 60, with 58 pages
        - ringed with old coffee
        - blacked out in places with a marker that can be read through
      wear:
        worn: The corners are soft from rereading.
        damaged: Water has glued the last pages together.
        broken: It has been shredded and taped back together.
      stories:
        - id: taken_home
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Taken Home
          lore: "{Who} took {this_thing} home on the day that {owner.they} retired in {town}, and added a page every month. The last one has a name on it."
        - id: lost_in_the_flood
          tone: grim
          roles: { disaster: {} }
          title: Lost in the Flood
          lore: "{This_thing} is listed as destroyed in {disaster}, and a man's appeal failed for want of it. It has never been wet."
    - id: ledger
      type: quest_item
      like: tome
      pounds: 1.5
      stocks: [stationery]
      trim: cover
      stats: [intelligence, perception]
      nouns: [ledger, notebook, appointment book]
      owners: [bookmaker, restaurant manager, campaign treasurer]
      features:
        - kept in pencil, in initials
        - written up in two colors of ink
      wear:
        worn: The spine is held on with a rubber band.
        damaged: The pages for March have been torn out.
        broken: It has been pulled out of a fire.
      stories:
        - id: second_set
          tone: wry
          roles: { owner: { introduced: true } }
          title: Second Set
          lore: "{Who} kept {this_thing} for a car wash in {town} that, on paper, washed every car in the state twice a week."
        - id: on_the_slate
          tone: cosy
          roles: { uprising: {} }
          title: On the Slate
          lore: "{This_thing} lists what {many} families owed a grocer in {town} during {uprising}. Every line has been marked paid, in one hand, on one day."
    - id: photograph
      type: quest_item
      like: document
      pounds: 0.05
      stocks: [print]
      body: print
      trim: envelope
      stats: [perception, charisma]
      nouns: [photograph, snapshot]
      owners: [private investigator, nightclub photographer, archivist]
      features:
        - dated on the back in ballpoint
        - taken through a windshield
      wear:
        worn: It has been carried in a wallet, and is creased in four.
        damaged: One face has been scratched out.
        broken: It has been torn up and put together again.
      stories:
        - id: table_nine
          tone: grim
          roles: { notable: {} }
          title: Table Nine
          lore: "{This_thing} shows {notable} at dinner in {town} with four friends. The other four have since had accidents, from left to right."
        - id: never_met
          tone: wry
          title: Never Met
          lore: "{This_thing} shows a judge and a defendant who swore that they had never met, sharing a paddleboat at {town}."
    - id: recording
      type: quest_item
      like: token
      pounds: 0.2
      stocks: [casing]
      body: label
      trim: carrying case
      stats: [perception]
      nouns: [voice recorder, cassette]
      owners: [reporter, therapist, court stenographer]
      features:
        - cued to the nineteenth minute
        - marked with a date and the word KEEP
      wear:
        worn: The sound wavers where it has been replayed most.
        damaged: The middle four minutes are only hiss.
        broken: It will need a specialist to get anything off it.
      stories:
        - id: still_running
          tone: grim
          roles: { owner: { introduced: true } }
          title: Still Running
          lore: "{Who} forgot {this_thing} in a conference room in {town} over lunch. The people who came in next agreed on a price for a witness."
        - id: how_to_make_it
          tone: cosy
          roles: { owner: { introduced: true } }
          title: How to Make It
          lore: "{Who} got {owner.their} {elder} to talk through the family recipes on {this_thing}. Between the soup and the dumplings is a confession to a bank robbery in {town}."
    - id: passport
      type: quest_item
      like: document
      stocks: [travel]
      body: photo page
      trim: cover
      nouns: [passport]
      owners: [flight attendant, importer, aid worker]
      features:
        - text: stamped for the same border eleven times
          about: stamp
        - made out to someone who died at the age of two
      wear:
        worn: The crest has worn off the front.
        damaged:
          text: The photo page is lifting at one corner.
          about: body
        broken: A hole has been punched through it.
      stories:
        - id: in_the_safe
          tone: heroic
          roles: { owner: { introduced: true } }
          title: In the Safe
          lore: A factory owner in {town} kept {many} workers' passports in a safe. {Who} got them all out in one night, and this is the only one that nobody came for.
        - id: born_twice
          tone: wry
          roles: { owner: { introduced: true } }
          title: Born Twice
          lore: "{Who} paid a forger in {town} a year's savings for {this_thing}. The name in it turned out to be wanted for more than {owner.their} own."
    - id: police_badge
      type: quest_item
      like: emblem
      trim: pin
      also_called: [badge]
      nouns: [detective's badge, deputy's star]
      owners: [detective, sheriff's deputy, prop master]
      features:
        - numbered in the low hundreds
        - good enough to pass at arm's length
      wear:
        worn: The enamel has chipped from the seal.
        damaged:
          text: The pin has been torn out of something.
          about: trim
        broken: A bullet has folded it nearly double.
      stories:
        - id: on_the_desk
          tone: heroic
          roles: { owner: { introduced: true } }
          title: On the Desk
          lore: "{Who} left {this_thing} on a captain's desk in {town}, on top of a report that {owner.they} would not change."
        - id: pulled_over
          tone: grim
          title: Pulled Over
          lore: "{This_thing} was reported lost in {town} {few} years ago. Since then several drivers have described being stopped by it, on the same dark road."
