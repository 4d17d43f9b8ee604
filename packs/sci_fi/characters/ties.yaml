characters:
  ties:
    - id: wronged_pretends_that_tips
      needs: [wronged]
      type: ally
      weight: 2
      text: The traffic mind at the port has taken {self's} side, and its operator, {friend}, passes on what it happens to notice.
      description: "{Friend} pretends that the tips are {friend.their} own idea."
    - id: wronged_is_still_angry
      needs: [wronged]
      type: family
      weight: 2
      text: "{Self.again's} cousin {friend} got the news four years late, and came anyway."
      description: "{Friend} is still angry about the parts that everyone else has got over."
    - id: wronged_checks_vents_far
      needs: [wronged]
      type: romantic
      weight: 2
      text: An air-plant technician named {friend} has been leaving {self.object} off the meter ever since, and has not yet said why.
      description: "{Friend} checks {self's} vents far more often than they need."
    - id: wronged_says_that_second
      needs: [wronged]
      type: mentor
      weight: 2
      text: "{Friend}, who has been restored three times and has lost more than that, is teaching {self.object} how to go on."
      description: "{Friend} says that the second life is the worst."
    - id: missing_logs_it_as
      needs: [missing]
      type: ally
      weight: 2
      text: A dish operator named {friend} gives the search ten minutes of telescope time every night.
      description: "{Friend} logs it as calibration."
    - id: indebted_is_running_out
      needs: [indebted]
      type: ally
      weight: 2
      text: "{Friend}, who repossesses implants for a living, keeps moving {self's} file to the bottom."
      description: "{Friend} is running out of other files."
    - id: guilty_believes_that_it
      needs: [guilty]
      type: mentor
      weight: 2
      text: A memory editor named {friend} has twice refused to take it out, and comes round on the bad nights instead.
      description: "{Friend} believes that it is the best thing about {self.them}."
    - id: hunted_takes_some_pride
      needs: [hunted]
      type: ally
      weight: 2
      text: A records clerk named {friend} has {self.object} die in a different port every few months.
      description: "{Friend} takes some pride in the causes of death."
    - id: afflicted_forgets_and_pats
      needs: [afflicted]
      type: ally
      weight: 2
      text: "{Friend}, who mends cargo robots, has done more for it than any doctor."
      description: "{Friend} forgets, and pats {self.them} on the casing."
    - id: entrusted_has_never_asked
      needs: [entrusted]
      type: ally
      weight: 2
      text: A hull inspector named {friend} knows a space between two decks that is on no plan, and has lent it.
      description: "{Friend} has never asked what is in there."
    - id: witnessed_has_nearly_sent
      needs: [witnessed]
      type: ally
      weight: 2
      text: "{Friend}, a relay operator, holds a copy of {self's} statement, set to go out if {self.subject} ever misses breakfast."
      description: "{Friend} has nearly sent it twice, on Sundays."
    - id: outdone_communicates_mainly_in
      needs: [outdone]
      type: mentor
      weight: 2
      text: A retired flight engineer named {friend} has been over the telemetry, and thinks that it can be done.
      description: "{Friend} communicates mainly in graphs."
    - id: threatened_blames_software_
      needs: [threatened]
      type: ally
      weight: 2
      text: "{Friend}, who maintains the deck plans, keeps leaving {crux} off the ones that go to the demolition crew."
      description: "{Friend} blames the software."
    - id: wronged_enters_manifest_as
      needs: [wronged]
      type: ally
      weight: 2
      text: A tug pilot named {friend} heard the story on an open channel, and has carried {self.object} free ever since.
      description: "{Friend} enters {self.them} on the manifest as ballast."
    - id: wronged_keeps_ticket_fridge
      needs: [wronged]
      type: family
      weight: 2
      text: "{Self.again's} {friend_sibling} {friend} was about to go into cold sleep for a better century, and has stayed up to help."
      description: "{Friend} keeps the ticket on the fridge, and does not mention it."
    - id: missing_says_that_it
      needs: [missing]
      type: family
      weight: 2
      text: "{Self.again's} cousin {friend} pays for the missing person's air, so that the account is never closed."
      description: "{Friend} says that it is only a standing order."
    - id: indebted_is_now_younger
      needs: [indebted]
      type: family
      weight: 2
      text: "{Self.again's} cousin {friend} sleeps cold every other month, and hands over what is saved on food."
      description: "{Friend} is now the younger of the two."
    - id: guilty_nods_every_morning
      needs: [guilty]
      type: ally
      weight: 2
      text: "{Friend}, who works on the recycling deck, was handed the evidence to destroy and has never said whether it was."
      description: "{Friend} nods to {self.them} every morning."
    - id: hunted_calls_fern_
      needs: [hunted]
      type: romantic
      weight: 2
      text: "{Friend}, who maintains the face scanners, has taught them all that {self.subject} is a potted plant."
      description: "{Friend} calls {self.them} Fern."
    - id: afflicted_recommends_oil_and
      needs: [afflicted]
      type: mentor
      weight: 2
      text: "{Friend}, who is by now more than half machinery, has been showing {self.object} how to get along with a body that argues."
      description: "{Friend} recommends oil and low expectations."
    - id: entrusted_has_been_sent
      needs: [entrusted]
      type: family
      weight: 2
      text: "{Self.again's} cousin {friend} works the cargo scanner, and sneezes at the right moments."
      description: "{Friend} has been sent to an allergist."
    - id: witnessed_tests_without_warning
      needs: [witnessed]
      type: mentor
      weight: 2
      text: A retired marshal named {friend} has taught {self.object} to check a suit twice and never to be alone in an airlock.
      description: "{Friend} tests {self.them} without warning."
    - id: outdone_brings_printouts_parties
      needs: [outdone]
      type: ally
      weight: 2
      text: "{Friend}, who runs the scoring computer, has seen the raw figures and has been on {self's} side ever since."
      description: "{Friend} brings printouts to parties."
    - id: threatened_says_that_it
      needs: [threatened]
      type: ally
      weight: 2
      text: An electrician named {friend} has wired {crux} to the same fuse as the governor's bedroom.
      description: "{Friend} says that it was like that before."
