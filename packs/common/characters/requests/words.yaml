# How the words of a request are sorted.
characters:
  requests:
    cues:
      - id: revenge
        sense: revenge
        anywhere: true
        tie: enemy
        words:
          [
            revenge on,
            revenge against,
            vengeance on,
            vengeance against,
            get even with,
            get back at,
            want to kill,
            sworn to kill,
            swore to kill,
            vowed to kill,
            plan to kill,
            plotting to kill,
          ]
      - id: avenge
        sense: revenge
        anywhere: true
        words:
          [
            want revenge,
            seek revenge,
            seeking revenge,
            get revenge,
            swore revenge,
            sworn revenge,
            for revenge,
            on revenge,
            want vengeance,
            seek vengeance,
            seeking vengeance,
            swore vengeance,
            for vengeance,
            to avenge,
          ]
      - id: search
        sense: search
        tie: neutral
        wish: to find {matter}
        words:
          [
            are looking for,
            are searching for,
            search for,
            look for,
            are hunting for,
            are hunting,
            are tracking,
            are trying to find,
            want to find,
            hope to find,
            need to find,
          ]
      - id: seek_someone
        sense: search
        of: person
        tie: neutral
        wish: to find {matter}
        words: [seek, are seeking, hunt]
      - id: want_to
        sense: want
        wish: to {matter}
        words:
          [
            want to,
            wish to,
            hope to,
            long to,
            plan to,
            need to,
            mean to,
            intend to,
            seek to,
            aim to,
            yearn to,
            would like to,
            are trying to,
            are hoping to,
            are planning to,
            are plotting to,
            plot to,
            are scheming to,
            are desperate to,
            are determined to,
            are seeking to,
            are saving up to,
            are saving to,
            have sworn to,
            are sworn to,
            swore to,
            vowed to,
            have vowed to,
            must,
          ]
      - id: want_out
        sense: want
        motive: survival
        wish: to get out of {matter}
        words: [want out of, want a way out of]
      - id: want_dream
        sense: want
        wish: to realize {self.their} dream of {matter}
        words: [dream of, are dreaming of, dream about]
      - id: want_thing
        sense: want
        wish: to have {matter}
        words: [want, need, crave, long for, wish for, hope for, are desperate for]
      - id: want_back
        sense: want
        motive: redemption
        wish: to find {matter}
        words: [seek, are seeking]
      - id: hunted
        sense: hunted
        tie: enemy
        words:
          [
            are hunted by,
            are being hunted by,
            are pursued by,
            are chased by,
            are wanted by,
            are on the run from,
            are hiding from,
            hide from,
            are running from,
            are fleeing from,
            are fleeing,
            fled from,
            escaped from,
            are stalked by,
          ]
      - id: wanted
        sense: hunted
        words: [are wanted for, are on the run, are in hiding]
      - id: debt_to
        sense: debt
        anywhere: true
        tie: enemy
        words: [owe, in debt to, indebted to, debt to, debts to]
      - id: debt
        sense: debt
        anywhere: true
        words: [in debt, gambling debts]
      - id: curse
        sense: curse
        words:
          [
            are cursed,
            were cursed,
            are turning into,
            are slowly turning into,
            were turned into,
            are dying of,
            are dying,
            are possessed by,
            are losing,
            are slowly losing,
          ]
      - id: love
        sense: love
        of: person
        tie: romantic
        words: [are in love with, have a crush on, pine for, are courting, fell in love with, have fallen for]
      - id: spouse
        sense: detail
        of: people
        tie: romantic
        words: [are married to, are engaged to, are betrothed to]
      - id: guilt
        sense: guilt
        words:
          [
            are haunted by,
            regret,
            blame himself for,
            blame herself for,
            feel guilty,
            are ashamed of,
            betrayed,
            abandoned,
            deserted,
            accidentally killed,
            failed to save,
          ]
      - id: atone
        sense: guilt
        anywhere: true
        words: [seek redemption, seeking redemption, want redemption, looking for redemption, atone, atoning, atonement]
      - id: loss
        sense: loss
        of: people
        words: [lost, mourn, are mourning, grieve for, are grieving, miss]
      - id: wronged
        sense: suffered
        tie: enemy
        words:
          [
            were betrayed by,
            are betrayed by,
            were framed by,
            are framed by,
            were cheated by,
            were exiled by,
            were robbed by,
          ]
      - id: secret
        sense: secret
        words:
          [
            are disguised as,
            pretend to,
            are pretending to,
            pose as,
            are posing as,
            are secretly,
            are actually,
            are really a,
            are really an,
            are really the,
            are hiding,
            are covering up,
            cover up,
            pretend,
            hide,
            spy for,
            are a spy for,
          ]
      - id: exposed
        sense: secret
        anywhere: true
        words: [finding out, will find out, being found out, double life]
      - id: unaware
        sense: unaware
        words: [do not know, do not realize, do not realise, are unaware, have no idea]
      - id: hate
        sense: hate
        of: people
        tie: enemy
        words:
          [
            hate,
            despise,
            loathe,
            resent,
            are jealous of,
            envy,
            are feuding with,
            have a grudge against,
            hold a grudge against,
          ]
      - id: taste
        sense: detail
        words: [hate, despise, loathe, dislike, distrust, like, love, adore, prefer, enjoy]
      - id: sworn
        sense: guard
        anywhere: true
        tie: ally
        words: [sworn to protect, swore to protect, vowed to protect, sworn to guard, sworn to defend, want to protect]
      - id: dread
        sense: dread
        of: person
        tie: enemy
        words: [are afraid of, are scared of, are terrified of, are frightened of, fear, dread]
      - id: guard
        sense: guard
        tie: ally
        words:
          [
            protect,
            guard,
            defend,
            are guarding,
            are protecting,
            look after,
            care for,
            take care of,
            are raising,
            watch over,
          ]
      - id: fear
        sense: fear
        words:
          [
            are afraid of,
            are scared of,
            are terrified of,
            are frightened of,
            fear,
            dread,
            have a fear of,
            have a phobia of,
            faint at,
            are terrified by,
          ]
      - id: work
        sense: work
        words: [run, own, manage, are running]
      - id: work_as
        sense: trade
        words: [work as, are working as, turned, became, are now]
      - id: former
        sense: former
        words: [used to be, were once, once were, were formerly]
      - id: honest
        sense: habit
        trait: honest
        words: [never lie, cannot lie, cannot tell a lie, do not lie]
      - id: liar
        sense: habit
        trait: deceitful
        words: [lie about, cheat at, cheat]
      - id: swindler
        sense: habit
        anywhere: true
        trait: deceitful
        words: [fake, counterfeit, scam, swindle, con]
    walks:
      - { id: arena, nouns: [gladiator, wrestler, boxer, strongman], role: warrior, background: entertainer }
      - { id: arms, nouns: [fighters, warlord, raider], role: warrior, background: soldier, element: military_service }
      - {
          id: magic,
          nouns: [magic_users, witches, dark_mages],
          role: mage,
          background: scholar,
          element: apprenticeship,
        }
      - { id: crime, nouns: [criminals, smuggler, fence, gambler], role: rogue, background: criminal }
      - {
          id: sea,
          nouns: [sailor, ferryman, navigator, fisher, fisherman, lighthouse keeper, pilot],
          background: sailor,
        }
      - { id: piracy, nouns: [pirate], role: rogue, background: sailor }
      - {
          id: land,
          nouns: [farmer, shepherd, herder, woodcutter, miner, gardener, beekeeper, servant, gravedigger, beggar],
          background: peasant,
        }
      - { id: wilds, nouns: [hunter, trapper, scout, guide, explorer, druid], role: ranger, background: hermit }
      - {
          id: cloister,
          nouns: [monk, nun, hermit, oracle, seer],
          role: healer,
          background: hermit,
          element: divine_calling,
        }
      - {
          id: faith,
          nouns: [priest, priestess, cleric, preacher],
          role: healer,
          background: scholar,
          element: divine_calling,
        }
      - {
          id: medicine,
          nouns: [doctor, surgeon, nurse, midwife, herbalist, apothecary],
          role: healer,
          background: scholar,
          element: apprenticeship,
        }
      - {
          id: stage,
          nouns: [bard, actor, actress, dancer, singer, jester, clown, poet, musician],
          role: bard,
          background: entertainer,
        }
      - {
          id: court,
          nouns:
            [
              king,
              queen,
              prince,
              princess,
              duke,
              duchess,
              count,
              countess,
              baron,
              baroness,
              emperor,
              empress,
              lord,
              lady,
              heir,
              heiress,
              noble,
            ],
          background: noble,
          element: noble_birth,
        }
      - {
          id: trade,
          nouns: [merchant, trader, shopkeeper, peddler, banker, moneylender, innkeeper, bartender, accountant],
          background: merchant,
        }
      - { id: craft, nouns: [trades, future_jobs], background: artisan, element: apprenticeship }
      - { id: learning, nouns: [professions], background: scholar, element: apprenticeship }
    conditions:
      - id: blind
        words: [blind, sightless, eyeless, cannot see]
        feature: Blind. {Self.they} {self~turn} an ear toward whoever is speaking.
        says:
          [
            "I am blind, not lost. I knew your step from the corner.",
            "Blind, yes. Speak once more, and I will know you anywhere.",
          ]
        eyes: clouded white
        avoid:
          [
            see,
            sees,
            seen,
            seeing,
            saw,
            look,
            looks,
            looked,
            looking,
            watch,
            watches,
            watched,
            watching,
            eye,
            eyes,
            sight,
            read,
            reads,
            reading,
            stare,
            stares,
            staring,
            glance,
            glances,
            gaze,
            squint,
            squints,
            spotted,
            behold,
            beheld,
            seest,
            show me,
            view,
            face,
            faces,
            mirror,
            color,
            colors,
            map,
            observe,
            observed,
            aim,
          ]
      - id: deaf
        words: [deaf, cannot hear]
        feature: Deaf. {Self.they} {self~follow} a speaker's lips, and {self~dislike} being approached from behind.
        says: ["I am deaf. Face me, and take your hand from your mouth.", "Shouting only makes you harder to follow."]
        avoid:
          [
            hear,
            hears,
            heard,
            hearing,
            listen,
            listens,
            listened,
            listening,
            overheard,
            sound,
            sounds,
            noise,
            loud,
            quiet,
            ears,
            hark,
          ]
      - id: mute
        words: [mute, voiceless, cannot speak, cannot talk]
        feature: Mute. {Self.they} {self~sign} quickly, and {self~carry} a slate for those who cannot follow.
        voice: Does not speak. The lines are signed or written, with only breath and movement to record.
        says:
          [
            "Slower? I can write it down, but it will be ruder.",
            "People tell me everything. They think that I cannot pass it on.",
          ]
        before_lines: (signs)
        avoid:
          [
            voice,
            shout,
            shouts,
            shouting,
            whisper,
            whispers,
            sing,
            sings,
            singing,
            aloud,
            talk,
            talks,
            talking,
            speak,
            speaks,
          ]
      - id: one_arm
        words: [one-armed, one-handed, one arm, one hand, missing an arm, missing a hand, lost an arm]
        feature: One sleeve is folded and pinned.
        says: ["Ask about the arm and you get a different story each time.", "One is enough for most things."]
        avoid: [hands, arms, fists, wrists, palms, gloves, elbows, two-handed]
      - id: one_eye
        words: [one-eyed, one eye, missing an eye, lost an eye]
        feature: A patch over the missing eye.
        says: ["Come round to my good side.", "The one that is left misses very little."]
        avoid: [eyes]
      - id: one_leg
        words: [one-legged, one leg, peg-legged, missing a leg, lost a leg]
        feature: One leg, and a step that can be heard coming.
        says: ["Go on ahead. I always arrive.", "I miss the leg most on stairs."]
        avoid: [legs, feet, knees, boots, ankles]
    keepers:
      flower shop: florist
      bakery: baker
      tavern: tavern keeper
      inn: innkeeper
      bar: bartender
      forge: blacksmith
      smithy: blacksmith
      library: librarian
      farm: farmer
      mill: miller
      brewery: brewer
      bookshop: bookseller
      bookstore: bookseller
      school: schoolteacher
      restaurant: restaurant owner
      ferry: ferry keeper
    keeper: keeper
    makers:
      {
        sell: seller,
        make: maker,
        brew: brewer,
        breed: breeder,
        repair: mender,
        drive: driver,
        smuggle: smuggler,
        teach: teacher,
        work: worker,
      }
    ties:
      ally: [friend, companion, comrade, partner]
      romantic: [lover, spouse, wife, husband, fiance, sweetheart, girlfriend, boyfriend]
      mentor: [mentor, master, teacher]
      pupil: [student, pupil, apprentice]
      superior: [employer, owner]
      rival: [rival]
      enemy: [enemy, nemesis]
      neutral: [neighbor, neighbour]
    words:
      old:
        [
          old,
          elderly,
          aged,
          ancient,
          aging,
          ageing,
          venerable,
          wizened,
          retired,
          grandmother,
          grandfather,
          granny,
          grandma,
          grandpa,
          elder,
          crone,
        ]
      talking: [talking, sentient, anthropomorphic, uplifted, awakened]
      middle_aged: [middle-aged]
      # Whoever has one of these is no longer young.
      juniors: [son, daughter, student, pupil, apprentice, grandchild, grandson, granddaughter]
      # Whoever runs one of these looks after it, and has no customers.
      charities: [orphanage, hospital, shelter, temple, shrine, monastery, school, library, sanctuary]
      wicked:
        [
          corrupt,
          crooked,
          wicked,
          cruel,
          sadistic,
          murderous,
          tyrant,
          tyrannical,
          villainous,
          treacherous,
          sinister,
          poison,
          murder,
          torture,
          blackmail,
          enslave,
          kidnap,
          take bribe,
        ]
      young: [young, youthful, rookie, novice, apprentice, daughter, son, intern, student]
      former: [former, retired, ex, onetime, reformed]
      # Nouns that name no work.
      plain:
        [
          slave,
          prisoner,
          captive,
          hostage,
          victim,
          sir,
          mr,
          mister,
          mrs,
          miss,
          madam,
          person,
          man,
          woman,
          child,
          kid,
          boy,
          girl,
          baby,
          toddler,
          teenager,
          youth,
          orphan,
          widow,
          widower,
          stranger,
          villager,
          citizen,
          twin,
          survivor,
          refugee,
          bride,
          gentleman,
          lady,
          hero,
          villain,
          boss,
          companion,
          enemy,
          member,
          resident,
          neighbor,
          teen,
          guy,
          newcomer,
        ]
      # Nouns, or groups of them, with no human shape.
      beasts: [animals, predators, wonders, dragon]
      tempers:
        [
          nervous,
          anxious,
          shy,
          timid,
          proud,
          vain,
          arrogant,
          bitter,
          cynical,
          lazy,
          curious,
          stubborn,
          naive,
          pompous,
          lonely,
          cranky,
          clumsy,
          forgetful,
          superstitious,
          sarcastic,
          melancholy,
          pious,
          charming,
          cruel,
          generous,
          patient,
          eccentric,
          weary,
          optimistic,
          stern,
          stoic,
          grumpy,
          cheerful,
          polite,
          rude,
          gruff,
          kind,
          gentle,
          friendly,
          jaded,
          burnt-out,
          washed-up,
          enthusiastic,
          soft-spoken,
          quiet,
          talkative,
          chatty,
          gloomy,
          cocky,
          smug,
          sly,
          awkward,
          earnest,
          tired,
          grizzled,
          ruthless,
          calm,
          bubbly,
          snarky,
          gullible,
          strict,
          sleazy,
          dramatic,
          deadpan,
          jolly,
          greedy,
          absent-minded,
          hot-headed,
          suspicious,
          brooding,
        ]
      body:
        [
          hair,
          eye,
          eyes,
          beard,
          mustache,
          scar,
          scars,
          tattoo,
          tattoos,
          arm,
          leg,
          hand,
          limp,
          skin,
          teeth,
          tooth,
          nose,
          ear,
          ears,
          horn,
          horns,
          tusk,
          tusks,
          tail,
          wings,
          freckles,
          eyepatch,
          face,
          fur,
          birthmark,
        ]
      # They set a field, and do not belong in a description.
      unsaid:
        [
          male,
          female,
          nonbinary,
          non-binary,
          good,
          lawful,
          chaotic,
          neutral,
          npc,
          boss,
          enemy,
          companion,
          fantasy,
          sci-fi,
          scifi,
          recurring,
          minor,
          major,
        ]
      hidden: [secretly, covertly, actually]
      gone: [dead, died, late, killed, murdered, drowned, slain, hanged, executed, deceased]
      # What is never told of a child.
      adult:
        [
          lover,
          lovers,
          wife,
          husband,
          spouse,
          fiance,
          girlfriend,
          boyfriend,
          sweetheart,
          bride,
          widow,
          widower,
          marry,
          marries,
          married,
          marriage,
          engaged,
          betrothed,
          romance,
          romantic,
          in love,
          crush,
          kiss,
          kisses,
          flirt,
          flirts,
          flirty,
          flirtatious,
          seduce,
          seduces,
          seduced,
          seductive,
          sexy,
          sex,
          sexual,
          sultry,
          naked,
          nude,
          lust,
          lustful,
          pregnant,
          brothel,
          courtesan,
          prostitute,
          concubine,
          mistress,
          sleeps with,
          affair,
        ]
    styles: { street: casual, archaic: formal }
    beast: { height: usual for the kind, hair: usual for the kind }
