# All that is said around a request's own words. A noun of the user's may be singular or plural, so none is the
# subject of a verb that shows number, and none is called "it".

quests:
  asked:
    opening:
      - when: { opens: alone, quoted: true }
        text: '{Who} needs someone to {order}. The notice reads: "{quoted}"'
      - when: { opens: [order, situation, giver], quoted: true }
        text: '{Situation} {Who} asks you to {order}. The notice adds: "{quoted}"'
      - when: { opens: alone, quoted: false }
        text:
          - "{Who} needs someone to {order}."
          - "{Who} asks you to {order}."
          - "{Who} wants you to {order}."
      - when: { opens: order, quoted: false }
        text:
          - "{Who} needs someone to {order}. {Situation}"
          - "{Who} asks you to {order}. {Situation}"
          - "{Who} wants you to {order}. {Situation}"
      - when: { opens: situation, quoted: false }
        text:
          - "{Situation} {Who} asks you to {order}."
          - "{Situation} {Who} wants you to {order}."
          - "{Situation} {Who} needs someone to {order}."
      - when: { opens: giver, quoted: false }
        text: "{Situation} {Giver} asks you to {order}."
    lead:
      - when: { placed: [told, town] }
        text: ""
      - when: { placed: named }
        text: The place to start is {there}.
      - when: { placed: drawn }
        unless: { deed: [escort, deliver] }
        text: ["The place to start is {there}.", "The trail leads to {there}."]
      - when: { placed: drawn, deed: [escort, deliver] }
        text: The way lies by {there}.
    waiting:
      - I still need you to {my_task}. Nobody else is going to.
      - unless: { sought: none, deed: accompany }
        text: Tell me as soon as there is news of {sought}.
      - when: { deadline: true }
        text: It has to be {deadline}. Afterward is no good to anyone.
      - when: { enemy: true }
        text: I lie awake thinking about {enemy}. Be careful.
    titles:
      - when: { deed: escort }
        text: ["Safe Passage for {matter}", "In the Company of {matter}"]
      - when: { deed: [escort, deliver, rescue, seek], placed: [told, named] }
        unless: { sought: [place, none] }
        text: "{Matter} and {place}"
      - when: { deed: [escort, deliver], enemy: true }
        text: "{Matter} and {enemy}"
      - when: { deed: rescue }
        text: ["A Way Out for {matter}", "No Giving Up on {matter}"]
      - when: { deed: [seek, missing, capture] }
        text: ["In Search of {matter}", "On the Trail of {matter}", "No Sign of {matter}"]
      - when: { deed: [gather, deliver] }
        text: ["Waiting on {matter}"]
      - when: { deed: steal }
        text: ["Designs on {matter}", "The Taking of {matter}"]
      - when: { deed: [slay, destroy] }
        text: ["The Last of {matter}", "A Price on {matter}", "A Reckoning with {matter}"]
      - when: { deed: defend }
        text: ["The Defense of {matter}", "A Stand for {matter}"]
      - when: { deed: [investigate, observe] }
        text: ["The Truth About {matter}", "The Case of {matter}", "Questions About {matter}"]
      - when: { deed: infiltrate, sought: [people, event] }
        text: Inside {matter}
      - when: { deed: [explore, infiltrate, plant] }
        unless: { placed: town }
        text: ["Into {place}", "The Far Side of {place}"]
      - when: { deed: [parley, reunite, resolve, tend, teach, choose, plant, quiet, task] }
        text: ["The Matter of {matter}", "The Trouble with {matter}"]
      - when: { deed: accompany }
        text: ["The Way to {place}", "In the Company of {matter}"]
      - when: { deed: escape }
        text: ["Out of {place}", "A Way Out"]
      - when: { deed: quiet }
        text: Peace for {matter}
      - when: { deed: [make, win, arrange] }
        text: ["One Chance at {matter}", "All for {matter}"]
      - when: { deadline: true }
        text: "{Matter} {occasion}"
      - "{Matter}"
    lines:
      obstacle:
        - when: { foes: true, opposed: true, peaceful: false }
          unless:
            {
              deed: [defend, observe, parley, resolve, tend, teach, choose, win, arrange, investigate, task],
              concerns: hordes,
            }
          text:
            - Expect to meet {foes} before you are done.
            - Word of your errand will soon reach {enemy}.
      hurry:
        - when: { deadline: true, timed: true }
          text: You have {limit} minutes.
        - when: { deadline: false, timed: true }
          text: You will have {limit} minutes, and no second chance.
      pay:
        - when: { paid: true }
          text:
            - "{Giver} will pay {fee}."
            - "{Giver} has set aside {fee} for you."
            - The fee is {fee}, paid when it is done.
      request:
        - I need you to {my_task}.
        - Will you {my_task}?
    voices:
      ward:
        offer:
          - when: { deed: escort, enemy: true }
            text: If you are with {enemy}, be quick about it. If not, I'm ready to leave.
          - when: { deed: escort }
            text: I have one bag and I can carry it myself. How far is {site}?
          - unless: { deed: escort }
            text: "{Giver} sent you? I had stopped listening for footsteps."
        progress:
          - when: { enemy: true }
            text: Don't slow down for me. I would rather face {site} than {enemy}.
          - when: { enemy: false }
            text: I can keep up. Just tell me when the worst of {site} is behind us.
        completion:
          - I didn't expect to see the end of {site}. Tell {giver} that I'm safe.
          - You could have left me {at_site}, and nobody would have known. Thank you.
      villain:
        offer:
          - So {giver} has found someone to send.
          - when: { enemy: true }
            unless: { sought: none, deed: slay }
            text: My business is with {sought}. It doesn't have to be with you.
        progress:
          - I know {site} better than you do. Turn back while you can.
          - Whatever {giver} is paying you, it won't be enough.
        completion:
          - I should have taken {giver} more seriously.
          - You think that this ends {at_site}. Ask {giver} in a year.
      witness:
        offer:
          - when: { claim: true }
            text: "{Claim} I don't know what {giver} has told you."
          - when: { claim: false, deed: [parley, resolve] }
            text:
              - You've come from {giver}? Then you had better hear my side.
              - Everyone has told me what I ought to do. Nobody has asked me why I haven't.
          - when: { claim: false, deed: defend }
            text: Just tell me where to sit, and I'll stay there. I only want to see the morning.
          - when: { claim: false, deed: deliver }
            text: For me? I wasn't expecting anything, least of all from {giver}.
          - when: { claim: false, deed: seek }
            text: I didn't think that anyone was still looking. What does {giver} want with me?
          - when: { claim: false, deed: [tend, teach] }
            text: I told {giver} that I didn't need help. It may not have been true.
          - when: { claim: false }
            unless: { deed: [parley, resolve, defend, deliver, seek, tend, teach] }
            text:
              - So {giver} sent you. Ask what you like, and I'll tell you what I know.
              - I was here before any of this began. You may as well start with me.
        progress:
          - when: { claim: true }
            text: I've told you already. {Claim}
          - when: { claim: false }
            text: You know where to find me. I want this over as much as {giver} does.
        completion:
          - when: { claim: true }
            text: I told you what I believed. What will you tell {giver}?
          - when: { claim: false }
            text: So that's settled. Tell {giver} that I won't forget it.
      informant:
        progress:
          - I've told you all I know. If more comes to me, I'll send word to {giver}.
          - when: { enemy: true }
            text: If you run into {enemy}, you and I never spoke.
      guide:
        offer:
          - I've been to {site} often enough to be careful. Do as I do.
        progress:
          - Not that way. It looks shorter, and that's all that can be said for it.
          - when: { enemy: true }
            text: No sign of {enemy} yet. I would be happier if there were.
        completion:
          - You learn quickly. Next time you won't need me.
      ally:
        offer:
          - "{Giver} did me a good turn once. Tell me what you need."
        progress:
          - I've done my part. The rest is up to you.
        completion:
          - That squares me with {giver}. The next one I'll do for you.
    dilemmas:
      - id: someone_pays
        when: { morals: complex }
        text: The quickest way to do it will cost a bystander in {town} their living.
        choices:
          - Take the quick way, and let the bystander bear it.
          - Take the slow way, and risk failing {giver}.
      - id: second_plea
        when: { morals: complex }
        text: A stranger {at_site} needs help just as badly, and cannot pay.
        choices:
          - Keep to what you promised {giver}.
          - Help the stranger first, and let {giver} wait.
      - id: hidden_gain
        when: { morals: morally_ambiguous }
        text: "{Giver} stands to gain far more by this than {giver.they} {giver~have} told anyone."
        choices:
          - Finish the job and say nothing.
          - Tell {town} what {giver} gains, and lose your fee.
      - id: only_source
        when: { morals: morally_ambiguous }
        text: Everything that you have been told turns out, when traced, to have started with {giver}.
        choices:
          - Trust {giver} and see it through.
          - Stop short, and put the matter before {notable}.
